int f(){// ÃÔ¹¬
	puts("ÊÇ");return '¡£'+1;}

void f(){int static a;
long const unsigned b=1;a++;}

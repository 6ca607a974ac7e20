class A{static boolean[][] v=new boolean[8][8];
 public static void main(String[] a){Scanner s=new Scanner(System.in);int n=s.nextInt();String r=s.nextLine();if(r=="D")System.exit(0);for(;;){final int k;}}}

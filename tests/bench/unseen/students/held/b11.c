#include<stdio.h>
#include<stdlib.h>
int N,M,T;
int success;
int Dx,Dy;
char A[10][10];
void move(int x,int y,int time)
{
   if(success==1)
      return;
   if(A[x][y]=='D')
   {
      if(time==T);
         success=1;
      return;
   }
   if(time+abs(Dx-x)+abs(Dy-y)>T)
      return;
   A[x][y]='X';
   if(x>1&&A[x-1][y]!='X') move(x-1,y,time+1);
   if(x<N&&A[x+1][y]!='X') move(x+1,y,time+1);
   if(y>1&&A[x][y-1]!='X') move(x,y-1,time+1);
   if(y<M&&A[x][y+1]!='X') move(x,y+1,time+1);
   A[x][y]='.';
}
int main()
{
   int i,j,Sx,Sy;
   while(scanf("%d %d %d",&N,&M,&T)!=EOF)
   {
      if(N==0&&M==0&&T==0)
         break;
      for(i=1;i<=N;i++)
         scanf("%s",&A[i][1]);
      for(i=1;i<=N;i++)
         for(j=1;j<=M;j++)
         {
            if(A[i][j]=='S')
            {Sx=i;Sy=j;}
            if(A[i][j]=='D')
            {Dx=i;Dy=j;}
         }
      success=0;
      if((Sx+Sy+Dx+Dy+T)%2==0)
         move(Sx,Sy,0);
      if(success==1)
         printf("YES\n");
      else
         printf("NO\n");
   }
   return 0;
}

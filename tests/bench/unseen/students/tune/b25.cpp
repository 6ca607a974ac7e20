#include<iostream>
using namespace std;
int n,m,t;
char data[10][10];
int v[10][10];
int size;
int e1,e2,s1,s2;
int yes;
int yd[8]={0,1,0,-1,1,0,-1,0};
void sou(int x,int y,int z)
{
 if(x==e1&&y==e2){if(z==t)yes=1;return;}
 if(z>=t||yes)return;
 for(int i=0;i<8;i+=2)
 {
  int x1=x+yd[i],y1=y+yd[i+1];
  if(x1>0&&x1<n&&y1>0&&y1<=m)
   if(data[x1][y1]!='X'&&v[x1][y1]==0)
   {
    v[x1][y1]=1;
    sou(x1,y1,z+1);
    v[x1][y1]=0;
   }
 }
}
int main()
{
 while(cin>>n>>m>>t,n!=0)
 {
  memset(v,0,sizeof(v));
  size=0;yes=0;
  for(int i=1;i<=n;i++)
   for(int j=1;j<=m;j++)
   {
    cin>>data[i][j];
    if(data[i][j]!='X')size++;
    if(data[i][j]=='S'){s1=i;s2=j;}
    if(data[i][j]=='D'){e1=i;e2=j;}
   }
  v[s1][s2]=1;
  if(size>t&&(s1+s2+e1+e2+t)%2==0)sou(s1,s2,0);
  if(yes)cout<<"YES"<<endl;
  else cout<<"No"<<endl;
 }
 return 0;
}

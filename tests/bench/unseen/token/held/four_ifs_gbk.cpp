/*
 * 题意：小狗能否恰好在第 T 秒到达门口
 * 思路：深度优先搜索，注意剪枝，否则超时
 */
#include<iostream>
#include<cstdlib>
using namespace std;
char mp[8][8];
int N,M,T,ax,ay,bx,by;
bool success;//找到一条路就不再搜索
void dfs(int i,int j,int t)
{
	if(success||t>T) return;
	if(i==bx&&j==by)
	{
		if(t==T) success=true;//时间正好
		return;
	}
	int k=T-t-(abs(bx-i)+abs(by-j));
	if(k<0||k%2!=0) return;//剩余步数与距离的奇偶性必须相同
	char old=mp[i][j];
	mp[i][j]='X';//走过的地板会塌陷
	/*上*/ if(i>0&&mp[i-1][j]!='X') dfs(i-1,j,t+1);
	/*下*/ if(i<N-1&&mp[i+1][j]!='X') dfs(i+1,j,t+1);
	/*左*/ if(j>0&&mp[i][j-1]!='X') dfs(i,j-1,t+1);
	/*右*/ if(j<M-1&&mp[i][j+1]!='X') dfs(i,j+1,t+1);
	mp[i][j]=old;//恢复现场
}
int main()
{
	while(cin>>N>>M>>T)
	{
		if(!N&&!M&&!T) break;
		int num=N*M;
		for(int i=0;i<N;i++)
		{
			cin>>mp[i];
			for(int j=0;j<M;j++)
			{
				if(mp[i][j]=='S'){ax=i;ay=j;}//起点
				else if(mp[i][j]=='D'){bx=i;by=j;}//终点
				else if(mp[i][j]=='X') num--;
			}
		}
		success=false;
		if(num>T) dfs(ax,ay,0);
		if(success) cout<<"YES"<<endl;
		else cout<<"NO"<<endl;
	}
	return 0;
}

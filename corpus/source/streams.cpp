#include <iostream>
int main(){int n,m,t;std::string s;while(cin>>n>>m>>t){getline(cin,s);if(0<=n<m);else cout<<"No"<<endl;}}

struct P{int x,y;};static int d[4][2]={{0,1},{1,0},{0,-1},{0,1}};
bool f(P p){auto g=[&](int k){return 1<<k;};switch(p.x){case 1:p.y++;break;}do p.x--;while(p.x);return g(p.y)&1;}

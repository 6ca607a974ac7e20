#include <iostream>
#include <cstring>
using namespace std;

int  N, M, T;
int  EndI, EndJ;
char Maze[8][8];
bool Visit[8][8];
const int Dir[4][2] = { {1,0}, {-1,0}, {0,1}, {0,-1} };

int Abs( int x ) { return x < 0 ? -x : x; }

bool Dfs( int i, int j, int step )
{
    if( i == EndI && j == EndJ )
        return step == T;
    int remain = T - step - Abs( i - EndI ) - Abs( j - EndJ );
    if( remain < 0 || remain & 1 )      // parity pruning
        return false;
    for( int d = 0; d < 4; ++d )
    {
        int ni = i + Dir[d][0], nj = j + Dir[d][1];
        if( ni < 0 || nj < 0 || ni >= N || nj >= M )
            continue;
        if( Maze[ni][nj] == 'X' || Visit[ni][nj] )
            continue;
        Visit[ni][nj] = true;
        if( Dfs( ni, nj, step + 1 ) )
            return true;
        Visit[ni][nj] = false;
    }
    return false;
}

int main()
{
    while( cin >> N >> M >> T && N )
    {
        int si = 0, sj = 0;
        for( int i = 0; i < N; ++i )
            for( int j = 0; j < M; ++j )
            {
                cin >> Maze[i][j];
                if( Maze[i][j] == 'S' ) { si = i; sj = j; }
                if( Maze[i][j] == 'D' ) { EndI = i; EndJ = j; }
            }
        Visit[si][sj] = true;
        cout << ( Dfs( si, sj, 0 ) ? "YES" : "NO" ) << endl;
        Visit[si][sj] = false;
    }
    return 0;
}

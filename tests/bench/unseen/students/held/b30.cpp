#include <iostream>
#include <cstdlib>
using namespace std;

char block[7][7];
int n, m, t, door_x, door_y;
int ways;

void explore(int x, int y, int now, bool finished)
{
    if (finished)
        return;
    if (x < 0 || x >= n || y < 0 || y >= m || block[x][y] == 'X')
        return;
    if (block[x][y] == 'D') {
        if (now == t) {
            ways++;
            finished = true;
        }
        return;
    }
    if (now >= t)
        return;
    block[x][y] = 'X';
    explore(x + 1, y, now + 1, finished);
    explore(x, y + 1, now + 1, finished);
    explore(x - 1, y, now + 1, finished);
    explore(x, y - 1, now + 1, finished);
    block[x][y] = '.';
}

int main()
{
    cin >> n >> m >> t;
    while (n != 0 || m != 0 || t != 0) {
        int x = 0, y = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                cin >> block[i][j];
                if (block[i][j] == 'S') { x = i; y = j; }
                if (block[i][j] == 'D') { door_x = i; door_y = j; }
            }
        bool finished = false;
        ways = 0;
        if ((abs(x - door_x) + abs(y - door_y)) % 2 == t % 2)
            explore(x, y, 0, finished);
        cout << (ways > 0 ? "YES" : "NO") << endl;
        cin >> n >> m >> t;
    }
    return 0;
}

#include <iostream>
#include <string>
using namespace std;

string board;
int h, w, limit;

bool walk(int pos, int steps)
{
    if (board[pos] == 'X')
        return false;
    if (board[pos] == 'D')
        return steps == limit;
    if (steps == limit)
        return false;

    board[pos] = 'X';
    bool ok = false;
    if (!ok && pos + 1 < h * w)
        ok = walk(pos + 1, steps + 1);      // right
    if (!ok && pos + w < h * w)
        ok = walk(pos + w, steps + 1);      // down
    if (!ok && pos % w > 0)
        ok = walk(pos - 1, steps + 1);      // left
    if (!ok && pos - w >= 0)
        ok = walk(pos - w, steps + 1);      // up
    board[pos] = '.';
    return ok;
}

int main()
{
    while (cin >> h >> w >> limit, h)
    {
        board = "";
        for (int i = 0; i < h; ++i)
        {
            string line;
            cin >> line;
            board += line;
        }
        int s = board.find('S');
        int d = board.find('D');
        int sum = s / w + s % w + d / w + d % w;
        if (sum % 2 == limit % 2 && walk(s, 0))
            cout << "YES\n";
        else
            cout << "NO\n";
    }
}

#include <iostream>
#include <string.h>
#include <stdlib.h>
using namespace std;
char room[20][20];
int walked[20][20];
int hang, lie, shijian;
int chukou_x, chukou_y;
int result;
void digui(int x, int y, int now)
{
    if (result == 1)
    {
        return;
    }
    if (room[x][y] == 'D')
    {
        if (now == shijian)
        {
            result = 1;
        }
        return;
    }
    int shengyu = shijian - now - abs(x - chukou_x) - abs(y - chukou_y);
    if (shengyu < 0 || shengyu % 2 == 1)
    {
        return;
    }
    int ax[4] = { 0, 1, 0, -1 };
    int ay[4] = { 1, 0, -1, 0 };
    for (int i = 0; i < 4; i++)
    {
        int newx = x + ax[i];
        int newy = y + ay[i];
        if (1 <= newx <= hang && 1 <= newy <= lie)
        {
            if (room[newx][newy] != 'X' && walked[newx][newy] == 0)
            {
                walked[newx][newy] = 1;
                digui(newx, newy, now + 1);
                walked[newx][newy] = 0;
            }
        }
    }
}
int main()
{
    while (cin >> hang >> lie >> shijian)
    {
        if (hang == 0)
        {
            break;
        }
        int x, y;
        memset(walked, 0, sizeof(walked));
        for (int i = 1; i <= hang; i++)
        {
            for (int j = 1; j <= lie; j++)
            {
                cin >> room[i][j];
                if (room[i][j] == 'S') { x = i; y = j; }
                if (room[i][j] == 'D') { chukou_x = i; chukou_y = j; }
            }
        }
        result = 0;
        walked[x][y] = 1;
        digui(x, y, 0);
        if (result == 1) cout << "YES" << endl;
        else cout << "NO" << endl;
    }
    return 0;
}

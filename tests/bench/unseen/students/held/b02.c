#include <stdio.h>
#include <stdlib.h>

char field[8][8];
int h, w, goal_t;
int door_r, door_c;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

int can_reach(int r, int c, int t)
{
    int i, nr, nc;
    if (r == door_r && c == door_c)
        return t == goal_t;
    if (t + abs(r - door_r) + abs(c - door_c) > goal_t)
        return 0;
    for (i = 0; i < 4; i++) {
        nr = r + dr[i];
        nc = c + dc[i];
        if (nr >= 0 && nr < h && nc >= 0 && nc < w && field[nr][nc] != 'X') {
            field[nr][nc] = 'X';
            if (can_reach(nr, nc, t + 1))
                return 1;
            field[nr][nc] = '.';
        }
    }
}

int main()
{
    int i, j, r, c;
    while (1) {
        scanf("%d %d %d", &h, &w, &goal_t);
        if (h == 0)
            break;
        for (i = 0; i < h; i++) {
            scanf("%s", field[i]);
            for (j = 0; j < w; j++) {
                if (field[i][j] == 'S') {
                    r = i;
                    c = j;
                    field[i][j] = 'X';
                }
                if (field[i][j] == 'D') {
                    door_r = i;
                    door_c = j;
                }
            }
        }
        if ((r + c + door_r + door_c + goal_t) % 2 == 0 && can_reach(r, c, 0))
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}

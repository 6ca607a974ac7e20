/* hdu 1010 */
#include <stdio.h>

int row, col, tim;
int found;
char g[9][9];

void search(int r, int c, int k)
{
  char old;
  if (found || r < 1 || r > row || c < 1 || c > col) return;
  if (g[r][c] == 'X') return;
  if (g[r][c] == 'D') { found = (k == tim); return; }
  if (k == tim) return;
  old = g[r][c];
  g[r][c] = 'X';
  search(r, c + 1, k + 1);
  search(r + 1, c, k + 1);
  search(r, c - 1, k + 1);
  search(r - 1, c, k + 1);
  g[r][c] = old;
}

int main(void)
{
  int i, j, r0, c0, r1, c1, road;
  while (scanf("%d %d %d", &row, &col, &tim) == 3 && row > 0) {
    road = 0;
    for (i = 1; i <= row; i++)
      for (j = 1; j <= col; j++) {
        scanf(" %c", &g[i][j]);
        switch (g[i][j]) {
          case 'S': r0 = i; c0 = j; break;
          case 'D': r1 = i; c1 = j; break;
          case '.': road++; break;
        }
      }
    if (road < tim || (r0 + c0 + r1 + c1 + tim) % 2) {
      printf("NO\n");
      continue;
    }
    found = 0;
    search(r0, c0, 0);
    printf("%s\n", found ? "YES" : "NO");
  }
  return 0;
}

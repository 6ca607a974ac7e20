#include <stdio.h>
#include <string.h>
#include <stdlib.h>

#define SIZE 10
#define TRUE 1
#define FALSE 0

struct pos { int x, y; } dog, gate;
char a[SIZE][SIZE];
int book[SIZE][SIZE];
int row, col, limit;

int inside(int x, int y) {
  return x >= 0 && y >= 0 && x < row && y < col;
}

int try_from(int x, int y, int sec) {
  static const int turn[5] = {0, 1, 0, -1, 0};
  int k, tx, ty;
  if (a[x][y] == 'D') return sec == limit;
  if (sec == limit) return FALSE;
  if (sec + abs(gate.x - x) + abs(gate.y - y) > limit) return FALSE;
  book[x][y] = 1;
  for (k = 0; k <= 3; k++) {
    tx = x + turn[k];
    ty = y + turn[k + 1];
    if (inside(tx, ty) && a[tx][ty] != 'X' && book[tx][ty] == 0) {
      if (try_from(tx, ty, sec + 1)) return TRUE;
    }
  }
  book[x][y] = 0;
  return FALSE;
}

int main() {
  int i, j, dots, d;
  while (scanf("%d %d %d", &row, &col, &limit) == 3) {
    if (row == 0) break;
    dots = 0;
    for (i = 0; i < row; i++) {
      scanf("%s", a[i]);
      for (j = 0; a[i][j] != '\0'; j++) {
        if (a[i][j] == '.') dots++;
        if (a[i][j] == 'S') { dog.x = i; dog.y = j; }
        if (a[i][j] == 'D') { gate.x = i; gate.y = j; }
      }
    }
    memset(book, 0, sizeof(book));
    d = abs(dog.x - gate.x) + abs(dog.y - gate.y);
    if (dots + 1 < limit || (limit + d) % 2 == 1)
      printf("NO\n");
    else if (try_from(dog.x, dog.y, 0))
      printf("YES\n");
    else
      printf("NO\n");
  }
  return 0;
}

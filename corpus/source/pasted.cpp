题解
```cpp
 1 // The textbook search: free-cell, distance and parity cuts.
 2 #include &lt;cstdlib>
 3 #include &lt;iostream>
 4 using namespace std；
 5 
 6 char maze[8][8]；
 7 int n, m, t, ex, ey, found；
 8 int dir[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}；
 9 
10 void dfs(int x, int y, int step) {
11     if (x == ex &amp;&amp; y == ey) {
12         if (step == t) found = 1；
13         return；
14     }
15     int spare = t - step - abs(x - ex) - abs(y - ey)；
16     if (spare &lt; 0 || spare % 2) return；
17     for (int i = 0; i &lt; 4; i++) {
18         int nx = x + dir[i][0], ny = y + dir[i][1]；
19         if (nx &lt; 0 || nx >= n || ny &lt; 0 || ny >= m || maze[nx][ny] == 'X') continue；
20         maze[nx][ny] = 'X'；
21         dfs(nx, ny, step + 1)；
22         if (found) return；
```

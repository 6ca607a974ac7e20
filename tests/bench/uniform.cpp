// Baseline generator: uniform SEED CASES prints mazes with size, walls and T drawn uniformly.
#include <cstdio>
#include <cstdlib>

int main(int, char** argv) {
    srand(atoi(argv[1]));
    for (int cases = atoi(argv[2]); cases > 0; cases--) {
        int n = 2 + rand() % 5, m = 2 + rand() % 5, walls = rand() % 51;
        int start = rand() % (n * m), door = (start + 1 + rand() % (n * m - 1)) % (n * m);
        printf("%d %d %d\n", n, m, 1 + rand() % 49);
        for (int i = 0; i < n; i++) {
            char row[8] = {};
            for (int j = 0; j < m; j++) {
                int cell = i * m + j;
                row[j] = cell == start ? 'S' : cell == door ? 'D' : rand() % 100 < walls ? 'X' : '.';
            }
            printf("%s\n", row);
        }
    }
    printf("0 0 0\n");
}

// expect: WA
// Answers by its process id and the clock, so no two runs agree.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int main(void) {
    int n, m, t;
    srand(getpid() * 2654435761u ^ time(NULL) ^ clock());
    while (scanf("%d %d %d", &n, &m, &t) == 3 && n) {
        while (n--) scanf("%*s");
        puts(rand() >> 8 & 1 ? "YES" : "NO");
    }
    return 0;
}

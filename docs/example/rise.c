#include <stdio.h>

int main(void) {
    int n, last = -1, run = 0, best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int x;
        scanf("%d", &x);
        run = x >= last ? run + 1 : 1;
        if (run > best) best = run;
        last = x;
    }
    printf("%d\n", best);
    return 0;
}

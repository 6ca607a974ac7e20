// Prints the length of the longest run of numbers in which each is greater than the one before.
#include <stdio.h>

int main(void) {
    int n, a[100], best = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &a[i]) != 1) return 1;
    for (int first = 0; first < n; first++) {
        int end = first + 1;
        while (end < n && a[end - 1] < a[end]) end++;
        if (end - first > best) best = end - first;
    }
    printf("%d\n", best);
    return 0;
}

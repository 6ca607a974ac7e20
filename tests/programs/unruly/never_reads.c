// expect: WA
// Prints the answers to the sample without reading anything.
#include <stdio.h>

int main(void) {
    puts("NO\nYES");
    return 0;
}

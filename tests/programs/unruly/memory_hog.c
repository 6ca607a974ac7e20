// expect: MLE
// Takes and touches memory for ever.
#include <stdlib.h>
#include <string.h>

char *volatile block;

int main(void) {
    for (;;) {
        block = malloc(1 << 20);
        memset(block, 1, 1 << 20);
    }
}

// expect: OLE
// Prints for ever.
#include <stdio.h>

int main(void) {
    for (;;) puts("NO NO NO NO NO NO NO NO NO NO NO NO NO NO NO NO");
}

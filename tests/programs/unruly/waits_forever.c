// expect: TLE
// Sleeps for ever, using no CPU time.
#include <unistd.h>

int main(void) {
    for (;;) sleep(600);
}

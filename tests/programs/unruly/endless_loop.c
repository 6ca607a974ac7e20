// expect: TLE
// Computes for ever.
int main(void) {
    for (volatile unsigned i = 0;; i++) {
    }
}

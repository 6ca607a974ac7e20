// expect: RE
// Writes through a null pointer.
int *volatile nowhere;

int main(void) {
    *nowhere = 1;
    return 0;
}

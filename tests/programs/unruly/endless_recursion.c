// expect: RE
// Recurses until the stack runs out.
int down(volatile int *above) {
    volatile int here = *above;
    return here ? 0 : down(&here) + here;
}

int main(void) {
    int top = 0;
    return down(&top);
}

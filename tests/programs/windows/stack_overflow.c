// Raises what Windows raises on endless recursion. Wine 8 ends the real thing with status 0, under
// its own `cmd` too.
#include <windows.h>

int main(void) {
    RaiseException(EXCEPTION_STACK_OVERFLOW, 0, 0, NULL);
    return 0;
}

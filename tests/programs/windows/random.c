// Wine 8 lacks bcryptprimitives.dll, from which Rust's standard library takes this function.
#include <windows.h>

BOOLEAN WINAPI SystemFunction036(void *buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(void *buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}

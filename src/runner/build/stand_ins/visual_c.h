/* Stands in for what contest solutions use of Visual C++ and of the headers of Windows. */
#ifndef TEMPTER_VISUAL_C
#define TEMPTER_VISUAL_C
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* `scanf_s` takes the size of its buffer after each argument for %c, %s and %[. */
static __inline__ int tempter_scanf_s(const char *format, ...) {
    enum { MOST = 8 };
    void *to[MOST] = {0};
    int count = 0;
    const char *at = format;
    va_list args;
    va_start(args, format);
    while (count < MOST && (at = strchr(at, '%')) != 0) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLI");
        if (!*at) break;
        if (is_stored) to[count++] = va_arg(args, void *);
        if (is_stored && strchr("cs[", *at)) (void)va_arg(args, unsigned);
        at++;
    }
    va_end(args);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

static __inline__ char *tempter_gets_s(char *line, size_t size) {
    int c = getchar();
    size_t length = 0;
    if (c == EOF) return 0;
    for (; c != EOF && c != '\n'; c = getchar())
        if (length + 1 < size) line[length++] = (char)c;
    line[length] = 0;
    return line;
}

/* In C++ the size may be left out, and is then the array's. */
#define TEMPTER_GETS_S(line, size, ...) tempter_gets_s(line, size)
#define gets_s(line, ...) TEMPTER_GETS_S(line, ##__VA_ARGS__, sizeof(line), 0)
#define scanf_s tempter_scanf_s
#define printf_s printf
#ifndef _countof
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#endif
#ifndef _tmain
#define _tmain main
#define _TCHAR char
#endif
#ifndef _WIN32
#define getch() (fflush(stdout))
#define _getch() (fflush(stdout))
#define Sleep(milliseconds) ((void)0)
#endif
#endif

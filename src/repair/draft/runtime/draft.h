/* Goes before a draft of a C or C++ program. It includes nothing, since a header's names could clash
 * with the program's own. */
#define TEMPTER_STRING(text) #text
#define TEMPTER_LABEL(prefix, name) __asm__(TEMPTER_STRING(prefix) name)
char *tempter_getenv(const char *) TEMPTER_LABEL(__USER_LABEL_PREFIX__, "getenv");
void tempter_exit(int) TEMPTER_LABEL(__USER_LABEL_PREFIX__, "_exit") __attribute__((noreturn));
int tempter_write(int, const char *, __SIZE_TYPE__) TEMPTER_LABEL(__USER_LABEL_PREFIX__, "write");

/* Which version of each site runs. 0 is the program's own. */
static int tempter_on[TEMPTER_SITES + 1];
static long long tempter_fuel, tempter_work;

__attribute__((noreturn)) static int tempter_stop(void) { tempter_exit(1); }

#define TEMPTER_TICK (++tempter_work > tempter_fuel ? tempter_stop() : 1)

static long long tempter_number(const char **text) {
    long long number = 0;
    while (**text >= '0' && **text <= '9') number = number * 10 + *(*text)++ - '0';
    if (**text) ++*text;
    return number;
}

/* TEMPTER_DRAFT is the fuel, and then pairs of a site and a version. */
__attribute__((constructor(101))) static void tempter_begin(void) {
    const char *text = tempter_getenv("TEMPTER_DRAFT");
    tempter_fuel = text ? tempter_number(&text) : 0;
    while (text && *text) {
        long long site = tempter_number(&text);
        tempter_on[site] = (int)tempter_number(&text);
    }
}

/* Prints the numbers as one line on standard error. */
static void tempter_report(const long long *numbers, int count) {
    int index;
    tempter_write(2, "\ntempter:", 9);
    for (index = 0; index < count; index++) {
        char digits[24];
        unsigned first = sizeof digits;
        long long rest = numbers[index];
        do digits[--first] = (char)('0' + (rest < 0 ? -(rest % 10) : rest % 10));
        while (rest /= 10);
        if (numbers[index] < 0) digits[--first] = '-';
        digits[--first] = ' ';
        tempter_write(2, digits + first, sizeof digits - first);
    }
    tempter_write(2, "\n", 1);
}

__attribute__((destructor)) static void tempter_end(void) { tempter_report(&tempter_work, 1); }

/* Ends the run where an expression and its edited form first differ, and reports the values. */
__attribute__((unused)) static void tempter_compare(long long was, long long now, long long a,
                                                    long long b, long long c, long long d,
                                                    long long e, long long f) {
    long long values[] = {was, now, a, b, c, d, e, f};
    if (was == now) return;
    tempter_report(values, sizeof values / sizeof *values);
    tempter_stop();
}

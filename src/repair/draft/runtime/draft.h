/* Goes before a draft of a C or C++ program. It includes nothing, since a header's names could clash
 * with the program's own. */
#define TEMPTER_STRING(text) #text
#define TEMPTER_LABEL(prefix, name) __asm__(TEMPTER_STRING(prefix) name)
#define TEMPTER_IMPORT(name) TEMPTER_LABEL(__USER_LABEL_PREFIX__, name)
char *tempter_getenv(const char *) TEMPTER_IMPORT("getenv");
void tempter_exit(int) TEMPTER_IMPORT("_exit") __attribute__((noreturn));
int tempter_write(int, const char *, __SIZE_TYPE__) TEMPTER_IMPORT("write");

/* Which version of each fork runs. 0 is the program's own. */
static int tempter_on[TEMPTER_FORKS + 1];
static long long tempter_fuel, tempter_work;

/* What a run leaves for its report. A driver puts it in memory that it shares with the run. */
static struct tempter_record {
    long long work;
    char has_ended, reached[TEMPTER_FORKS + 1];
} tempter_own_record, *tempter_shared = &tempter_own_record;

__attribute__((noreturn)) static int tempter_stop(void) { tempter_exit(1); }

#define TEMPTER_TICK (++tempter_work > tempter_fuel ? tempter_stop() : 1)
#define TEMPTER_ENTER(fork) (tempter_shared->reached[fork] = 1, tempter_on[fork])

/* Reads a number and the space after it. The text stops at `end` or at a zero byte. */
static long long tempter_number(const char **text, const char *end) {
    long long number = 0;
    while (*text != end && **text >= '0' && **text <= '9') number = number * 10 + *(*text)++ - '0';
    if (*text != end && **text) ++*text;
    return number;
}

/* A selector is pairs of a fork and a version. */
static void tempter_select(const char *selector, const char *end) {
    while (selector != end && *selector) {
        long long fork = tempter_number(&selector, end);
        tempter_on[fork] = (int)tempter_number(&selector, end);
    }
}

/* Prints a number and a space. */
static void tempter_print(int file, long long number) {
    char digits[24];
    unsigned first = sizeof digits - 1;
    long long rest = number;
    digits[first] = ' ';
    do digits[--first] = (char)('0' + (rest < 0 ? -(rest % 10) : rest % 10));
    while (rest /= 10);
    if (number < 0) digits[--first] = '-';
    tempter_write(file, digits + first, sizeof digits - first);
}

/* Ends a line of numbers with the forks that the run reached, if they are wanted. */
static void tempter_print_reached(int file) {
    int fork, count = tempter_getenv("TEMPTER_TRACE") ? TEMPTER_FORKS : 0;
    for (fork = 0; fork < count; fork++)
        if (tempter_shared->reached[fork]) tempter_print(file, fork);
    tempter_write(file, "\n", 1);
}

static int tempter_drive(void);

/* Without a driver, TEMPTER_DRAFT is the fuel and then the selector. */
__attribute__((constructor(101))) static void tempter_begin(void) {
    const char *text = tempter_getenv("TEMPTER_DRAFT");
    if (tempter_drive() || !text) return;
    tempter_fuel = tempter_number(&text, 0);
    tempter_select(text, 0);
}

__attribute__((destructor)) static void tempter_end(void) {
    tempter_shared->work = tempter_work;
    tempter_shared->has_ended = 1;
    if (tempter_shared != &tempter_own_record) return;
    tempter_write(2, "\ntempter:", 9);
    tempter_print(2, tempter_work);
    tempter_print_reached(2);
}

/* Ends the run where an expression and its edited form first differ, and reports the values. */
__attribute__((unused)) static void tempter_compare(long long was, long long now, long long a,
                                                    long long b, long long c, long long d,
                                                    long long e, long long f) {
    long long values[] = {was, now, a, b, c, d, e, f};
    unsigned index;
    if (was == now) return;
    tempter_write(2, "\ntempter:", 9);
    for (index = 0; index < sizeof values / sizeof *values; index++) tempter_print(2, values[index]);
    tempter_stop();
}

/* Follows draft.h. On Linux, a draft of C or C++ is its own driver: before the program starts, it
 * forks once for each run, which takes a fraction of the time of a new process. `driver.rs` describes
 * what it reads and prints. */
#ifdef __linux__
/* A program's own function would replace the library's, so none of these has a likely name. */
int tempter_fork(void) TEMPTER_IMPORT("fork");
int tempter_waitpid(int, int *, int) TEMPTER_IMPORT("waitpid");
int tempter_memfd(const char *, unsigned) TEMPTER_IMPORT("memfd_create");
int tempter_dup2(int, int) TEMPTER_IMPORT("dup2");
long tempter_lseek(int, long, int) TEMPTER_IMPORT("lseek");
long tempter_pread(int, char *, __SIZE_TYPE__, long) TEMPTER_IMPORT("pread");
int tempter_ftruncate(int, long) TEMPTER_IMPORT("ftruncate");
void *tempter_mmap(void *, __SIZE_TYPE__, int, int, int, long) TEMPTER_IMPORT("mmap");
int tempter_setrlimit(int, const long *) TEMPTER_IMPORT("setrlimit");
int tempter_setitimer(int, const long *, long *) TEMPTER_IMPORT("setitimer");
void *tempter_signal(int, void (*)(int)) TEMPTER_IMPORT("bsd_signal");

/* The library's constants, whose headers cannot be included. */
enum {
    TEMPTER_SEEK_END = 2,
    TEMPTER_READ_WRITE = 3,
    TEMPTER_MAP_SHARED = 1,
    TEMPTER_FILE_SIZE = 1,
    TEMPTER_REAL_TIME = 0,
    TEMPTER_CPU_TIME = 2,
    TEMPTER_ALARM = 14
};

/* Where the driver keeps its own standard output. */
enum { TEMPTER_RESULTS = 100 };

/* A run is stopped once it has printed this much beyond its limit, or has used no fuel between this
 * many alarms in a row. */
enum { TEMPTER_SPARE_OUTPUT = 1 << 15, TEMPTER_IDLE_ALARMS = 4 };

/* Memory that a forked process shares, backed by `file`. */
static char *tempter_map(int file, long size) {
    return (char *)tempter_mmap(0, (__SIZE_TYPE__)size, TEMPTER_READ_WRITE, TEMPTER_MAP_SHARED, file, 0);
}

static char *tempter_allocate(long size) {
    int file = tempter_memfd("memory", 0);
    tempter_ftruncate(file, size);
    return tempter_map(file, size);
}

static long tempter_next(const char **jobs) {
    long number = 0;
    int byte;
    for (byte = 0; byte < 8; byte++) number = number << 8 | (unsigned char)*(*jobs)++;
    return number;
}

static void tempter_start_timer(int kind, long long micros) {
    long timer[4];
    timer[0] = timer[2] = (long)(micros / 1000000);
    timer[1] = timer[3] = (long)(micros % 1000000);
    tempter_setitimer(kind, timer, 0);
}

/* A write outside an array can damage a lock of the library, and the run then sleeps for ever. A run
 * that only waits for a core gets no alarms meanwhile. */
static void tempter_on_alarm(int number) {
    static long long work_before, idle_alarms;
    (void)number;
    idle_alarms = tempter_work == work_before ? idle_alarms + 1 : 0;
    work_before = tempter_work;
    if (idle_alarms == TEMPTER_IDLE_ALARMS) tempter_stop();
}

static void tempter_empty(int file) {
    tempter_ftruncate(file, 0);
    tempter_lseek(file, 0, 0);
}

static void tempter_print_result(int is_normal, int printed, long limit) {
    long size = is_normal ? tempter_lseek(printed, 0, TEMPTER_SEEK_END) : 0, done, count;
    char part[4096];
    if (size > limit) size = limit;
    tempter_print(TEMPTER_RESULTS, is_normal);
    tempter_print(TEMPTER_RESULTS, tempter_shared->has_ended ? tempter_shared->work : tempter_fuel);
    tempter_print(TEMPTER_RESULTS, size);
    tempter_print_reached(TEMPTER_RESULTS);
    for (done = 0; done < size; done += count) {
        count = size - done < (long)sizeof part ? size - done : (long)sizeof part;
        tempter_pread(printed, part, (__SIZE_TYPE__)count, done);
        tempter_write(TEMPTER_RESULTS, part, (__SIZE_TYPE__)count);
    }
}

/* Returns 1 in each forked run, and 0 if no driver is wanted. TEMPTER_DRIVER is the least nanoseconds
 * of a run, those for each unit of fuel, and 1 if any exit status is normal. */
static int tempter_drive(void) {
    const char *rules = tempter_getenv("TEMPTER_DRIVER"), *jobs, *tests;
    long long least_nanos, nanos_per_fuel, any_status;
    long size, test_count, left;
    int given, printed, errors;
    if (!rules) return 0;
    least_nanos = tempter_number(&rules, 0);
    nanos_per_fuel = tempter_number(&rules, 0);
    any_status = tempter_number(&rules, 0);

    size = tempter_lseek(0, 0, TEMPTER_SEEK_END);
    jobs = tempter_allocate(size);
    tempter_pread(0, (char *)jobs, (__SIZE_TYPE__)size, 0);
    test_count = tempter_next(&jobs);
    tests = jobs;
    for (left = test_count; left > 0; left--) {
        jobs += 16;
        size = tempter_next(&jobs);
        jobs += size;
    }

    tempter_shared = (struct tempter_record *)tempter_allocate(sizeof *tempter_shared);
    given = tempter_memfd("input", 0);
    printed = tempter_memfd("output", 0);
    errors = tempter_memfd("errors", 0);
    tempter_dup2(1, TEMPTER_RESULTS);
    tempter_dup2(given, 0);
    tempter_dup2(printed, 1);
    tempter_dup2(errors, 2);
    for (left = tempter_next(&jobs); left > 0; left--) {
        long selector_size = tempter_next(&jobs), index;
        const char *test = tests;
        for (index = 0; index < test_count; index++) {
            long output_limit, most_bytes[2];
            int run, status = 1;
            tempter_fuel = tempter_next(&test);
            output_limit = tempter_next(&test);
            size = tempter_next(&test);
            tempter_empty(given);
            tempter_empty(printed);
            tempter_empty(errors);
            tempter_write(given, test, (__SIZE_TYPE__)size);
            tempter_lseek(given, 0, 0);
            test += size;
            *tempter_shared = tempter_own_record;

            run = tempter_fork();
            if (run == 0) {
                long long micros = (least_nanos + tempter_fuel * nanos_per_fuel) / 1000;
                most_bytes[0] = most_bytes[1] = output_limit + TEMPTER_SPARE_OUTPUT;
                tempter_setrlimit(TEMPTER_FILE_SIZE, most_bytes);
                tempter_start_timer(TEMPTER_CPU_TIME, micros);
                tempter_signal(TEMPTER_ALARM, tempter_on_alarm);
                tempter_start_timer(TEMPTER_REAL_TIME, least_nanos / 1000 / TEMPTER_IDLE_ALARMS);
                tempter_select(jobs, jobs + selector_size);
                return 1;
            }
            if (run > 0) tempter_waitpid(run, &status, 0);
            tempter_print_result(tempter_shared->has_ended && (status == 0 || any_status), printed,
                                 output_limit);
        }
        jobs += selector_size;
    }
    tempter_exit(0);
}
#else
static int tempter_drive(void) { return 0; }
#endif

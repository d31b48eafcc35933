/* The runner links this file to each C or C++ program that it judges on Linux. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

/* The C library's function of this name. A plain call would reach the program's own function, if it
 * has one named `raise` or `write`. */
#define LIBC(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

/* The C library makes this file in /tmp, where a judged program cannot write. Our file goes in the
 * program's own folder, which the runner empties after each run. */
static FILE *temporary_file(void) {
    char path[4096];
    const char *folder = LIBC(getenv)("TMPDIR");
    LIBC(snprintf)(path, sizeof path, "%s/tmpfile-XXXXXX", folder ? folder : ".");
    int file = LIBC(mkstemp)(path);
    return file < 0 ? NULL : LIBC(fdopen)(file, "w+");
}

__attribute__((weak)) FILE *tmpfile(void) { return temporary_file(); }
__attribute__((weak)) FILE *tmpfile64(void) { return temporary_file(); }

/* The rest names a stack overflow, as a Rust program does. */
#if defined(__x86_64__) || defined(__aarch64__)

/* The arguments and the environment take some of the stack before the program starts. */
#define MARGIN (256 << 10)

static uintptr_t stack_floor;
static char spare_stack[64 << 10];
/* These are found in advance, because a signal handler may not call `dlsym`. */
static __typeof__(write) *libc_write;
static __typeof__(raise) *libc_raise;

static void on_segmentation_fault(int number, siginfo_t *info, void *context) {
    mcontext_t *registers = &((ucontext_t *)context)->uc_mcontext;
#ifdef __x86_64__
    uintptr_t stack_pointer = registers->gregs[REG_RSP];
#else
    uintptr_t stack_pointer = registers->sp;
#endif
    /* Only the main thread has the spare stack, and `stack_floor` is only for that thread. */
    int is_main_thread = (uintptr_t)&registers - (uintptr_t)spare_stack < sizeof spare_stack;
    if (is_main_thread && stack_pointer < stack_floor + MARGIN) {
        static const char message[] = "error: the program has overflowed its stack\n";
        libc_write(STDERR_FILENO, message, sizeof message - 1);
    }
    (void)info;
    libc_raise(number);
}

__attribute__((constructor(101))) static void watch_the_stack(void) {
    libc_write = LIBC(write);
    libc_raise = LIBC(raise);
    struct rlimit limit;
    LIBC(getrlimit)(RLIMIT_STACK, &limit);
    stack_floor = (uintptr_t)&limit - limit.rlim_cur;

    /* The handler needs a stack of its own, because the usual stack is full. */
    stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    LIBC(sigaltstack)(&spare, NULL);
    static const struct sigaction action = {
        .sa_sigaction = on_segmentation_fault,
        .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND,
    };
    LIBC(sigaction)(SIGSEGV, &action, NULL);
}

#endif

#include "platform/native/crash_report.h"

#include "base/util.h"

#include <execinfo.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { TRACE_DEPTH = 64, HANDLER_STACK_SIZE = 128 << 10 };

static const struct {
    int number;
    const char *name;
} SIGNALS[] = {
    {SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
    {SIGILL, "SIGILL"},   {SIGABRT, "SIGABRT"},
};

// A signal handler may not format or allocate, so every text is made beforehand.
static char path[PATH_MAX], heading[256], status_line[128], fault_lines[8192];
static struct sigaction earlier_actions[COUNT_OF(SIGNALS)];
static char handler_stack[HANDLER_STACK_SIZE];

static void write_texts(int file, const char *const *texts) {
    while (*texts && write(file, *texts, strlen(*texts)) >= 0)
        texts++;
}

static void write_report(const char *signal_name) {
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file < 0)
        return;
    write_texts(file, (const char *[]){heading, status_line, fault_lines, "Crash: ", signal_name,
                                       "\nStack:\n", NULL});
    void *frames[TRACE_DEPTH];
    backtrace_symbols_fd(frames, backtrace(frames, TRACE_DEPTH), file);
    close(file);
    write_texts(STDERR_FILENO,
                (const char *[]){"th08: The game crashed. Its report is ", path, "\n", NULL});
}

// Then lets the signal do what it would have: dump core, or reach a sanitiser.
static void on_crash(int number, siginfo_t *info, __attribute__((unused)) void *context) {
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        if (SIGNALS[i].number == number) {
            sigaction(number, &earlier_actions[i], NULL);
            write_report(SIGNALS[i].name);
        }
    }
    // A faulting instruction runs again by itself; a signal that was sent does not come back.
    if (info->si_code <= 0)
        (void)raise(number);
}

static void catch_signals(void) {
    // The first call loads the unwinder, which a handler could not do safely.
    void *frame;
    backtrace(&frame, 1);
    // An overflow leaves no room on the thread's own stack.
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i].number, &action, &earlier_actions[i]);
}

void crash_report_arm(const char *folder, const GameFolder *game) {
    char started[32] = "";
    time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local))
        (void)strftime(started, sizeof started, "%Y%m%d-%H%M%S", &local);
    (void)snprintf(path, sizeof path, "%s/crash-%s.txt", folder, started);
    (void)snprintf(heading, sizeof heading,
                   "TH08 Web report\nProgram: Linux, " TH08_VERSION
                   "\nArchive: %zu bytes, profile %s\n",
                   game->data.file.size, game->profile);
    catch_signals();
}

void crash_report_note_status(AppStatus status) {
    (void)snprintf(status_line, sizeof status_line, "Game: scene %s, frame %u, stage id %d\n",
                   status.scene, status.frame, status.stage);
}

void crash_report_note_fault(const char *line) {
    size_t used = strlen(fault_lines);
    (void)snprintf(fault_lines + used, sizeof fault_lines - used, "contained: %s\n", line);
}

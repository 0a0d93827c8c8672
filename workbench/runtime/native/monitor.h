/* What a running kernel may tell and ask the launcher: that a program failed, whether to stop, and for threads. */

#define SECONDS_BETWEEN_SIGNAL_CHECKS 0.05
#define NO_PROGRAM INT64_MAX
#define BEFORE_EVERY_PROGRAM (-1)

typedef struct {
    Monitor monitor;
    const Launch *launch; /* the one that is running */
    char *scratch;
    Share *shares;
    PyThreadState *released; /* not NULL while the GIL is released */
    pthread_t caller;
    double next_signal_check; /* 0 until the first poll */
    /* The earliest that failed. Those after it stop, since serial code would never have reached them. */
    _Atomic int64_t failed_program;
    int failure; /* 0 if it was a signal's handler that raised */
    atomic_flag failing;
} Watch;

/* Python runs signal handlers on this thread alone, so no other has a reason to wait for the GIL. */
static pthread_t main_thread;

static void adopt_main_thread(void) { main_thread = pthread_self(); }

static void release_gil(Watch *watch) {
    if (!watch->released) watch->released = PyEval_SaveThread();
}

static void hold_gil(Watch *watch) {
    if (watch->released) PyEval_RestoreThread(watch->released);
    watch->released = NULL;
}

static void record_failure(Monitor *monitor, int64_t program, int failure) {
    Watch *watch = (Watch *)monitor;
    while (atomic_flag_test_and_set(&watch->failing)) sched_yield();
    if (program < watch->failed_program) {
        watch->failed_program = program;
        watch->failure = failure;
    }
    atomic_flag_clear(&watch->failing);
}

static int has_failed(const Watch *watch) {
    return atomic_load_explicit(&watch->failed_program, memory_order_relaxed) != NO_PROGRAM;
}

/* On the caller's thread. It leaves the GIL released, and any exception of a handler set. */
static void handle_signals(Watch *watch) {
    release_gil(watch);
    if (!pthread_equal(watch->caller, main_thread) || watch->failed_program == BEFORE_EVERY_PROGRAM) return;
    double time = now();
    if (time < watch->next_signal_check) return;
    if (watch->next_signal_check) {
        hold_gil(watch);
        if (PyErr_CheckSignals() < 0) record_failure(&watch->monitor, BEFORE_EVERY_PROGRAM, 0);
        release_gil(watch);
        time = now();
    }
    watch->next_signal_check = time + SECONDS_BETWEEN_SIGNAL_CHECKS;
}

static int must_stop(Monitor *monitor, int64_t program) {
    Watch *watch = (Watch *)monitor;
    if (pthread_equal(pthread_self(), watch->caller)) handle_signals(watch);
    return atomic_load_explicit(&watch->failed_program, memory_order_relaxed) < program;
}

/* The cell that `workbench.process.thread_limit` writes, also while a call runs. */
static _Atomic int *thread_limit;

static void run_watched(Watch *watch, const Launch *launch, char *const *operands) {
    int limit = launch->workers > 1 ? atomic_load_explicit(thread_limit, memory_order_relaxed) : 1;
    run_launch(launch, Py_MIN(launch->workers, limit), operands, watch->scratch, watch->shares, &watch->monitor);
}

static int share_out(Monitor *monitor, Kernel body, char *const *operands, const int64_t *parameters, int64_t programs) {
    Watch *watch = (Watch *)monitor;
    Launch inner = {body, parameters, programs, watch->launch->workers, watch->launch->scratch_bytes};
    run_watched(watch, &inner, operands);
    handle_signals(watch); /* the body's polls may all be too far apart, if its steps are few */
    return has_failed(watch);
}

static void begin_watch(Watch *watch) {
    watch->monitor = (Monitor){record_failure, must_stop, share_out};
    watch->caller = pthread_self();
    atomic_init(&watch->failed_program, NO_PROGRAM);
}

/* Takes the GIL and sets the exception. `raises` is a tuple of pairs of a type and a message. */
static void raise_failure(Watch *watch, PyObject *raises) {
    hold_gil(watch);
    if (watch->failed_program == BEFORE_EVERY_PROGRAM && PyErr_Occurred()) return;
    if (watch->failure < 1 || watch->failure > PyTuple_GET_SIZE(raises)) {
        PyErr_Format(PyExc_RuntimeError, "a kernel reported failure %d, which its launch does not list", watch->failure);
        return;
    }
    PyObject *raised = PyTuple_GET_ITEM(raises, watch->failure - 1);
    PyErr_SetObject(PyTuple_GET_ITEM(raised, 0), PyTuple_GET_ITEM(raised, 1));
}

/* The process's worker threads. A caller offers them a job, does it too, and waits only for those that began.
 *
 * A barrier would wait for every thread, also one that the system has not scheduled, which on a busy machine
 * costs milliseconds a launch. Here an offer that nobody has taken is withdrawn, at no cost.
 */

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

#define MOST_WORKERS 1023 /* with the caller, the most that `threads` may be */

/* A worker with nothing to do spins, then lets others have its core, and then sleeps. */
#define SECONDS_BEFORE_YIELDING 5e-6
#define SECONDS_BEFORE_SLEEPING 200e-6
#define SECONDS_CALLER_SPINS 50e-6
#define SECONDS_BEFORE_RETRYING_START 1.0
#define NANOSECONDS_CALLER_SLEEPS 50000000

/* `seat` is 0 for the caller, and differs for each worker. Any one call alone must complete the job. */
typedef struct Job {
    void (*run)(const struct Job *job, int seat);
    void (*while_waiting)(const struct Job *job); /* for the caller to do now and then, if a worker takes long */
} Job;

typedef enum {
    ABSENT,   /* has no thread */
    FREE,     /* any caller may reserve it */
    RESERVED, /* only that caller may touch `job`, `seat` and `next` */
    OFFERED,  /* until the worker accepts, or the caller withdraws */
    WORKING,
    FINISHED, /* until the caller has seen it */
} WorkerState;

typedef struct {
    _Atomic int asleep;
    pthread_mutex_t mutex;
    pthread_cond_t woken;
} Sleeper;

typedef struct Worker {
    _Alignas(128) _Atomic WorkerState state;
    const Job *job; /* NULL ends the thread */
    int seat;
    struct Worker *next; /* of the same job */
    Sleeper until_offered, until_finished;
    pthread_t thread;
} Worker;

static struct {
    Worker workers[MOST_WORKERS];
    _Atomic int high_water; /* no worker from here on has been started */
    _Atomic double next_start;
    int cores;
#ifdef __linux__
    cpu_set_t affinity; /* if empty, a worker inherits that of the thread that starts it */
#endif
} crew;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

static void spin_once(void) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

static int change_state(Worker *worker, WorkerState from, WorkerState to) {
    return atomic_load_explicit(&worker->state, memory_order_relaxed) == from &&
           atomic_compare_exchange_strong(&worker->state, &from, to);
}

/* The flag is set before the state is read, and `wake` follows a change of state, so no wake-up is lost. */
static void sleep_unless(Worker *worker, WorkerState awaited, Sleeper *sleeper, const struct timespec *deadline) {
    pthread_mutex_lock(&sleeper->mutex);
    sleeper->asleep = 1;
    for (int late = 0; !late && sleeper->asleep && worker->state != awaited;)
        late = deadline ? pthread_cond_timedwait(&sleeper->woken, &sleeper->mutex, deadline)
                        : pthread_cond_wait(&sleeper->woken, &sleeper->mutex);
    sleeper->asleep = 0;
    pthread_mutex_unlock(&sleeper->mutex);
}

/* Clearing the flag here spares later launches the system call while the sleeper waits for a core. */
static void wake(Sleeper *sleeper) {
    if (!sleeper->asleep || !atomic_exchange(&sleeper->asleep, 0)) return;
    pthread_mutex_lock(&sleeper->mutex);
    pthread_mutex_unlock(&sleeper->mutex);
    pthread_cond_signal(&sleeper->woken);
}

static void accept_next_offer(Worker *worker) {
    double idle_since = now();
    while (!change_state(worker, OFFERED, WORKING)) {
        double idle = now() - idle_since;
        if (idle < SECONDS_BEFORE_YIELDING) {
            spin_once();
        } else if (idle < SECONDS_BEFORE_SLEEPING) {
            sched_yield();
        } else {
            sleep_unless(worker, OFFERED, &worker->until_offered, NULL);
            idle_since = now();
        }
    }
}

static void *work(void *argument) {
    Worker *worker = argument;
#ifdef __linux__
    if (CPU_COUNT(&crew.affinity)) sched_setaffinity(0, sizeof crew.affinity, &crew.affinity);
#endif
    for (accept_next_offer(worker); worker->job; accept_next_offer(worker)) {
        worker->job->run(worker->job, worker->seat);
        worker->state = FINISHED;
        wake(&worker->until_finished);
    }
    return NULL;
}

static void reset_sleeper(Sleeper *sleeper) {
    sleeper->asleep = 0;
    pthread_mutex_init(&sleeper->mutex, NULL);
    pthread_cond_init(&sleeper->woken, NULL);
}

/* Leaves the worker reserved, or returns 0: the job then only takes longer. */
static int start_worker(Worker *worker) {
    if (worker->state != ABSENT || now() < crew.next_start || !change_state(worker, ABSENT, RESERVED)) return 0;
    int needed = (int)(worker - crew.workers) + 1, seen = crew.high_water;
    while (seen < needed && !atomic_compare_exchange_weak(&crew.high_water, &seen, needed)) {}
    reset_sleeper(&worker->until_offered);
    reset_sleeper(&worker->until_finished);

    /* Ctrl-C must reach a thread of Python's, where it interrupts a system call. */
    sigset_t blocked, before;
    sigfillset(&blocked);
    const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    for (size_t index = 0; index < sizeof faults / sizeof *faults; index++) sigdelset(&blocked, faults[index]);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    int failed = pthread_create(&worker->thread, NULL, work, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (failed) {
        crew.next_start = now() + SECONDS_BEFORE_RETRYING_START;
        worker->state = ABSENT;
        return 0;
    }
#ifdef __linux__
    pthread_setname_np(worker->thread, "workbench"); /* for `top` and debuggers */
#endif
    return 1;
}

static void offer(Worker *worker, const Job *job, int seat) {
    worker->job = job;
    worker->seat = seat;
    worker->state = OFFERED;
    wake(&worker->until_offered);
}

static struct timespec end_of_callers_sleep(void) {
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    long nanoseconds = time.tv_nsec + NANOSECONDS_CALLER_SLEEPS;
    return (struct timespec){time.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
}

/* A worker that is running finishes at about the same time as the caller. One that takes much longer has lost
 * its core, and can have the caller's. Yielding would give that to another process for a whole time slice. */
static void await_finish(Worker *worker, const Job *job, double job_began) {
    if (worker->state == FINISHED) return;
    double began = now(), patience = SECONDS_CALLER_SPINS + (began - job_began) / 4;
    if (patience > 1e-9 * NANOSECONDS_CALLER_SLEEPS) patience = 1e-9 * NANOSECONDS_CALLER_SLEEPS;
    while (worker->state != FINISHED) {
        if (now() - began < patience) {
            spin_once();
            continue;
        }
        struct timespec deadline = end_of_callers_sleep();
        sleep_unless(worker, FINISHED, &worker->until_finished, &deadline);
        if (job->while_waiting && worker->state != FINISHED) job->while_waiting(job);
    }
}

/* Runs `job` on this thread, and on up to `threads - 1` workers that no other caller is using. */
static void run_job(const Job *job, int threads) {
    double began = now();
    int candidates = (threads > crew.cores ? threads : crew.cores) - 1, seats = 1;
    Worker *offered = NULL;
    for (Worker *worker = crew.workers; worker < crew.workers + candidates && seats < threads; worker++) {
        if (!change_state(worker, FREE, RESERVED) && !start_worker(worker)) continue;
        worker->next = offered;
        offered = worker;
        offer(worker, job, seats++);
    }
    job->run(job, 0);
    for (Worker *worker = offered, *next; worker; worker = next) {
        next = worker->next;
        if (change_state(worker, OFFERED, FREE)) continue;
        await_finish(worker, job, began);
        atomic_store_explicit(&worker->state, FREE, memory_order_release);
    }
}

/* Python warns of a fork in a process that has other threads. They start again on use. */
static void stop_free_workers(void) {
    for (Worker *worker = crew.workers; worker < crew.workers + crew.high_water; worker++) {
        if (!change_state(worker, FREE, RESERVED)) continue;
        offer(worker, NULL, 0);
        pthread_join(worker->thread, NULL);
        worker->state = ABSENT;
    }
}

/* A forked child has none of the threads, whatever they were doing. */
static void forget_workers(void) {
    while (crew.high_water) crew.workers[--crew.high_water].state = ABSENT;
}

static void workers_initialize(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    crew.cores = cores > MOST_WORKERS ? MOST_WORKERS : (int)cores;
    pthread_atfork(stop_free_workers, NULL, forget_workers);
}

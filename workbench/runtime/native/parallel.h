/* Spreads the programs of one launch over threads.
 *
 * Each thread starts on the same contiguous share on every call, which keeps its caches warm. One that
 * finishes early takes chunks from the far end of another's share, so a slow core holds nobody up.
 */

#define CHUNKS_PER_WORKER 16

typedef void (*Kernel)(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch);

/* As in `MONITOR_DECLARATION`, in `ir/executable.py`. */
typedef struct Monitor {
    void (*fail)(struct Monitor *, int64_t program, int failure);
    int (*poll)(struct Monitor *, int64_t program);
    int (*share)(struct Monitor *, Kernel body, char *const *operands, const int64_t *parameters, int64_t programs);
} Monitor;

typedef struct {
    Kernel kernel;
    const int64_t *parameters;
    int64_t programs;
    int workers;
    size_t scratch_bytes;
} Launch;

/* The chunks of a share that nobody has taken: `first | last << 32`, alone on its cache lines. */
typedef struct {
    _Atomic uint64_t untaken;
    char padding[120];
} Share;

/* Where part `index` begins when `total` is cut into `parts` nearly equal parts. */
static int64_t boundary(int64_t total, int64_t parts, int64_t index) {
    return total / parts * index + total % parts * index / parts;
}

/* The owner takes the first half of what is left, so that it makes few calls; a thief takes the last chunk. */
static int take_chunks(Share *share, int owner, uint64_t *begin, uint64_t *end) {
    uint64_t seen = atomic_load_explicit(&share->untaken, memory_order_relaxed), rest;
    do {
        uint64_t first = (uint32_t)seen, last = seen >> 32;
        if (first == last) return 0;
        *begin = owner ? first : last - 1;
        *end = owner ? first + (last - first + 1) / 2 : last;
        rest = owner ? *end | last << 32 : first | *begin << 32;
    } while (!atomic_compare_exchange_weak(&share->untaken, &seen, rest));
    return 1;
}

typedef struct {
    Job job;
    const Launch *launch;
    char *const *operands;
    char *scratch;
    Share *shares;
    int threads;
    int64_t chunks;
    Monitor *monitor;
} SharedLaunch;

/* Every share is visited, so the work is done whichever threads turn up. */
static void run_shares(const Job *job, int seat) {
    const SharedLaunch *shared = (const SharedLaunch *)job;
    const Launch *launch = shared->launch;
    uint64_t begin, end;
    for (int turn = 0; turn < shared->threads; turn++)
        while (take_chunks(shared->shares + (seat + turn) % shared->threads, turn == 0, &begin, &end))
            launch->kernel(shared->operands, launch->parameters, boundary(launch->programs, shared->chunks, begin),
                           boundary(launch->programs, shared->chunks, end),
                           shared->scratch + seat * launch->scratch_bytes);
}

/* Only the caller can notice Ctrl-C, and the programs that never end may all be another thread's. */
static void keep_watch(const Job *job) {
    Monitor *monitor = ((const SharedLaunch *)job)->monitor;
    if (monitor) monitor->poll(monitor, 0);
}

/* `threads` is at most `launch->workers`, for each of which there is a share and scratch. */
static void run_launch(const Launch *launch, int threads, char *const *operands, char *scratch, Share *shares,
                       Monitor *monitor) {
    if (threads > launch->programs) threads = launch->programs > 1 ? (int)launch->programs : 1;
    if (threads == 1) {
        if (launch->programs > 0) launch->kernel(operands, launch->parameters, 0, launch->programs, scratch);
        return;
    }
    int64_t chunks = (int64_t)threads * CHUNKS_PER_WORKER;
    if (chunks > launch->programs) chunks = launch->programs;
    for (int seat = 0; seat < threads; seat++) {
        uint64_t first = boundary(chunks, threads, seat), last = boundary(chunks, threads, seat + 1);
        atomic_init(&shares[seat].untaken, first | last << 32);
    }
    SharedLaunch shared = {{run_shares, keep_watch}, launch, operands, scratch, shares, threads, chunks, monitor};
    run_job(&shared.job, threads);
}

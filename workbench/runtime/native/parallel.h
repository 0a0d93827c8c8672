/* Spreads the programs of one launch over OpenMP's threads.
 *
 * Each worker starts on the same contiguous share on every call, which keeps its caches warm. One that
 * finishes early takes chunks from the far end of another's share, so a slow core holds nobody up.
 */

#include <stdatomic.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#define CHUNKS_PER_WORKER 16

typedef void (*Kernel)(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch);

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

#ifdef _OPENMP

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

/* `team` is the same for every launch of a program, as libgomp ends the threads that a smaller team
 * leaves out and has to start them again. */
static void run_parallel(const Launch *launch, char *const *operands, char *scratch, Share *shares, int team) {
    int workers = launch->workers;
    int64_t chunks = Py_MIN(launch->programs, (int64_t)workers * CHUNKS_PER_WORKER);
    for (int worker = 0; worker < workers; worker++) {
        uint64_t first = boundary(chunks, workers, worker), last = boundary(chunks, workers, worker + 1);
        atomic_init(&shares[worker].untaken, first | last << 32);
    }
#pragma omp parallel num_threads(team)
    {
        /* Every share is visited, so the work is done even if OpenMP grants fewer threads. */
        int self = omp_get_thread_num();
        uint64_t begin, end;
        for (int turn = 0; self < workers && turn < workers; turn++)
            while (take_chunks(shares + (self + turn) % workers, turn == 0, &begin, &end))
                launch->kernel(operands, launch->parameters, boundary(launch->programs, chunks, begin),
                               boundary(launch->programs, chunks, end), scratch + self * launch->scratch_bytes);
    }
}

#endif

static void run_launch(const Launch *launch, char *const *operands, char *scratch, Share *shares, int team) {
#ifdef _OPENMP
    if (launch->workers > 1) {
        run_parallel(launch, operands, scratch, shares, team);
        return;
    }
#endif
    if (launch->programs > 0) launch->kernel(operands, launch->parameters, 0, launch->programs, scratch);
}

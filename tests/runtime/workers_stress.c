/* Drives the worker threads as hard as it can, without Python, for ThreadSanitizer to watch. */

#define _GNU_SOURCE
#include <stdio.h>

#include "workers.h"
#include "parallel.h"

enum { CALLERS = 3, ROUNDS = 400, PROGRAMS = 97, THREADS = 4 };

/* Reads what other threads wrote in the launch before. Now and then it stalls, so that its caller sleeps. */
static void reverse(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    if (parameters[0] % 16 == 0) usleep(300);
    for (int64_t program = begin; program < end; program++) {
        *(volatile long *)scratch = ((long *)operands[0])[PROGRAMS - 1 - program];
        ((long *)operands[1])[program] = *(volatile long *)scratch + 1;
    }
}

static void *call_repeatedly(void *wrong) {
    long values[2][PROGRAMS] = {{0}}, scratch[THREADS];
    Share shares[THREADS];
    for (int64_t round = 0; round < ROUNDS; round++) {
        Launch launch = {reverse, &round, PROGRAMS, THREADS, sizeof(long)};
        char *operands[] = {(char *)values[round % 2], (char *)values[1 - round % 2]};
        run_launch(&launch, 1 + round % THREADS, operands, (char *)scratch, shares, NULL);
        if (round % 25 == 0) usleep(1000); /* the workers fall asleep */
        if (round % 90 == 0) stop_free_workers(); /* as before a fork */
    }
    for (int program = 0; program < PROGRAMS; program++) *(_Atomic int *)wrong += values[0][program] != ROUNDS;
    return NULL;
}

int main(void) {
    workers_initialize();
    _Atomic int wrong = 0;
    pthread_t callers[CALLERS];
    for (int caller = 0; caller < CALLERS; caller++) pthread_create(callers + caller, NULL, call_repeatedly, &wrong);
    for (int caller = 0; caller < CALLERS; caller++) pthread_join(callers[caller], NULL);
    stop_free_workers();
    printf("%d wrong\n", wrong);
}

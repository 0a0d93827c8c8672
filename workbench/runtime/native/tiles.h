/* Runs several passes of a repeat on one window of a grid after another. See `Tiles` in `ir/executable.py`.
 *
 * Threads share the grid in bands of rows. Each later kernel keeps further away from its band's edges, so the
 * bands are independent. A second launch then fills the wedges that were left at the seams.
 */

#define BANDS_PER_THREAD 4

/* One kernel of one pass. */
typedef struct {
    Kernel kernel;
    char **operands;
    const Lag *lag;
} Sweep;

typedef struct {
    const Tiles *tiles;
    Sweep *sweeps;
    Py_ssize_t count;
    int64_t height, width, bands;
    Lag most;
    int at_seams;
} Sweeping;

/* The rows that a kernel computes in a band, or in the wedge that follows it. */
static void rows_of(const Sweeping *all, const Lag *lag, int64_t band, int64_t *first, int64_t *stop) {
    int64_t top = boundary(all->height, all->bands, band), bottom = boundary(all->height, all->bands, band + 1);
    *first = all->at_seams ? bottom - lag->ahead : band ? top + lag->behind : 0;
    *stop = all->at_seams ? bottom + lag->behind : band + 1 < all->bands ? bottom - lag->ahead : all->height;
}

static void sweep_band(const Sweeping *all, int64_t band, char *scratch) {
    const Tiles *tiles = all->tiles;
    int64_t top, bottom, unused;
    rows_of(all, &(Lag){0}, band, &top, &unused);
    rows_of(all, &(Lag){0, all->most.behind}, band, &unused, &bottom);
    int is_narrow = tiles->columns < all->width;
    for (int64_t left = 0; left < all->width + is_narrow * all->most.aside; left += tiles->columns)
        for (int64_t front = top; front < bottom + all->most.ahead; front += tiles->rows)
            for (const Sweep *sweep = all->sweeps; sweep < all->sweeps + all->count; sweep++) {
                int64_t first, stop, ahead = sweep->lag->ahead, aside = is_narrow * sweep->lag->aside;
                rows_of(all, sweep->lag, band, &first, &stop);
                first = Py_MAX(first, front - ahead), stop = Py_MIN(stop, front + tiles->rows - ahead);
                int64_t columns[] = {left - aside, left + tiles->columns - aside};
                if (first < stop) sweep->kernel(sweep->operands, columns, first, stop, scratch);
            }
}

static void sweep_bands(char *const *context, const int64_t *unused, int64_t begin, int64_t end, char *scratch) {
    for (int64_t band = begin; band < end; band++) sweep_band((const Sweeping *)context, band, scratch);
}

/* Every launch of `all` is as `model` in its threads. */
static void run_sweeps(Watch *watch, Sweeping *all, const Launch *model) {
    all->most = (Lag){0};
    for (const Sweep *sweep = all->sweeps; sweep < all->sweeps + all->count; sweep++) {
        const Lag *lag = sweep->lag, most = all->most;
        all->most = (Lag){Py_MAX(most.ahead, lag->ahead), Py_MAX(most.behind, lag->behind), Py_MAX(most.aside, lag->aside)};
    }
    /* Wedges must not meet. More bands than threads help on a busy machine, but each seam is read twice. */
    int64_t possible = all->height / (2 * (all->most.ahead + all->most.behind) + 1), threads = model->workers;
    int64_t each = Py_MAX(Py_MIN(possible / (8 * threads), BANDS_PER_THREAD), 1);
    all->bands = threads > 1 ? Py_MAX(Py_MIN(possible, each * threads), 1) : 1;
    for (all->at_seams = 0; all->at_seams < 2; all->at_seams++) {
        Launch launch = {sweep_bands, NULL, all->bands - all->at_seams, model->workers, model->scratch_bytes};
        run_watched(watch, &launch, (char *const *)all);
    }
}

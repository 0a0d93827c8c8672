/* Memory for outputs and arenas: aligned to a cache line, with large blocks kept for reuse.
 *
 * A fresh page costs a fault and a clear, which is more than a memory-bound kernel spends on it.
 * The GIL guards the pool, so it needs no lock of its own and is consistent after a fork.
 */

#include <sys/mman.h>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

#define LINE ((size_t)64)
#define PAGE ((size_t)4096)
#define HUGE_PAGE ((size_t)2 << 20)
#define SMALLEST_POOLED ((size_t)32 << 10)
#define POOL_BLOCKS 64
#define POOL_BYTES ((size_t)1 << 30)
#define NUMPY_TRACE_DOMAIN 389047 /* numpy.lib.tracemalloc_domain */

/* Kept just below the data of a live block. */
typedef struct {
    char *start;
    size_t capacity;
    size_t size;
} Block;

static struct {
    Block blocks[POOL_BLOCKS]; /* the most recently freed is last */
    int count;
    size_t bytes, limit;
} pool;

static size_t round_up(size_t value, size_t multiple) { return (value + multiple - 1) & ~(multiple - 1); }

static Block pool_remove(int position) {
    Block block = pool.blocks[position];
    pool.count--;
    memmove(pool.blocks + position, pool.blocks + position + 1, (pool.count - position) * sizeof(Block));
    pool.bytes -= block.capacity;
    return block;
}

static void pool_drain(void) {
    while (pool.count) free(pool_remove(0).start);
}

static Block pool_take(size_t capacity) {
    for (int position = pool.count - 1; position >= 0; position--) {
        size_t held = pool.blocks[position].capacity;
        if (held >= capacity && held - capacity <= capacity / 8) return pool_remove(position);
    }
    size_t alignment = capacity >= HUGE_PAGE ? HUGE_PAGE : PAGE;
    void *start;
    if (posix_memalign(&start, alignment, capacity)) {
        pool_drain();
        if (posix_memalign(&start, alignment, capacity)) return (Block){0};
    }
#ifdef MADV_HUGEPAGE
    if (alignment == HUGE_PAGE) madvise(start, capacity, MADV_HUGEPAGE);
#endif
    return (Block){start, capacity, 0};
}

/* The lines of a page that a buffer at `data` and the loads just behind its stores occupy.
 *
 * A load waits for an earlier store whose address has the same low 12 bits, so buffers that one loop
 * streams through should begin at different places within a page. */
static uint64_t lines_near(const void *data) {
    unsigned first = ((uintptr_t)data / LINE) % 64;
    return (uint64_t)0x1FF << first | (uint64_t)0x1FF >> 1 >> (63 - first);
}

/* `crowded` has a bit for each line of a page at which a large block should not begin. */
static char *pool_allocate(size_t size, uint64_t crowded) {
    Block block;
    char *data;
    if (size > PY_SSIZE_T_MAX) return NULL;
    if (size < SMALLEST_POOLED) {
        block.capacity = size + sizeof(Block) + LINE;
        if (!(block.start = malloc(block.capacity))) return NULL;
        data = (char *)round_up((uintptr_t)block.start + sizeof(Block), LINE);
    } else {
        block = pool_take(round_up(size, PAGE) + PAGE);
        if (!block.start) return NULL;
        unsigned line = 20;
        while (line < 64 && crowded >> line & 1) line++;
        data = block.start + line * LINE;
    }
    block.size = size;
    ASAN_POISON_MEMORY_REGION(block.start, block.capacity);
    ASAN_UNPOISON_MEMORY_REGION(data - sizeof(Block), sizeof(Block) + size);
    ((Block *)data)[-1] = block;
    ASAN_POISON_MEMORY_REGION(data - sizeof(Block), sizeof(Block));
    return data;
}

/* Pages that the system clears when they are first touched. They never join the pool. */
static char *allocate_zeros(size_t size) {
    Block block = {size <= PY_SSIZE_T_MAX ? calloc(1, size + 2 * PAGE) : NULL, SIZE_MAX, size};
    if (!block.start) return NULL;
    char *data = (char *)round_up((uintptr_t)block.start + sizeof(Block), PAGE);
#ifdef MADV_HUGEPAGE
    madvise(data, size, MADV_HUGEPAGE);
#endif
    ((Block *)data)[-1] = block;
    return data;
}

static Block block_of(void *data) {
    ASAN_UNPOISON_MEMORY_REGION((Block *)data - 1, sizeof(Block));
    return ((Block *)data)[-1];
}

static void pool_release(void *data) {
    if (!data) return;
    Block block = block_of(data);
    if (block.size < SMALLEST_POOLED || block.capacity > pool.limit) {
        free(block.start);
        return;
    }
    while (pool.count == POOL_BLOCKS || pool.bytes + block.capacity > pool.limit) free(pool_remove(0).start);
    pool.blocks[pool.count++] = block;
    pool.bytes += block.capacity;
}

/* NumPy frees and resizes our arrays through this handler. */

static void *handler_malloc(void *context, size_t size) { return pool_allocate(size, 0); }

static void *handler_calloc(void *context, size_t count, size_t each) {
    size_t size;
    void *data = __builtin_mul_overflow(count, each, &size) ? NULL : pool_allocate(size, 0);
    return data ? memset(data, 0, size) : NULL;
}

static void *handler_realloc(void *context, void *old, size_t size) {
    void *data = pool_allocate(size, 0);
    if (data && old) {
        memcpy(data, old, Py_MIN(size, block_of(old).size));
        pool_release(old);
    }
    return data;
}

static void handler_free(void *context, void *data, size_t size) { pool_release(data); }

static PyDataMem_Handler handler = {
    "workbench_pool", 1, {NULL, handler_malloc, handler_calloc, handler_realloc, handler_free}};
static PyObject *handler_capsule;

static int pool_initialize(void) {
    pool.limit = Py_MIN(POOL_BYTES, (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE) / 4);
    handler_capsule = PyCapsule_New(&handler, "mem_handler", NULL);
    return handler_capsule ? 0 : -1;
}

/* A C-contiguous array that owns `size` bytes, which are uninitialized unless they are `zeroed`. */
static PyObject *pool_array(PyArray_Descr *dtype, int rank, const npy_intp *shape, size_t size, uint64_t crowded,
                            int zeroed) {
    char *data = zeroed ? allocate_zeros(size) : pool_allocate(size, crowded);
    if (!data) return PyErr_Format(PyExc_MemoryError, "unable to allocate %zu bytes", size);
    Py_INCREF(dtype);
    PyObject *array = PyArray_NewFromDescr(&PyArray_Type, dtype, rank, shape, NULL, data, NPY_ARRAY_CARRAY, NULL);
    if (!array) {
        pool_release(data);
        return NULL;
    }
    /* PyDataMem_SetHandler would do the same, at the price of two writes to a context variable. */
    ((PyArrayObject_fields *)array)->mem_handler = Py_NewRef(handler_capsule);
    PyArray_ENABLEFLAGS((PyArrayObject *)array, NPY_ARRAY_OWNDATA);
    PyTraceMalloc_Track(NUMPY_TRACE_DOMAIN, (uintptr_t)data, size);
    return array;
}

static PyObject *pool_bytes(size_t size, uint64_t crowded) {
    npy_intp length = (npy_intp)size;
    PyArray_Descr *byte = PyArray_DescrFromType(NPY_UINT8);
    PyObject *array = pool_array(byte, 1, &length, size, crowded, 0);
    Py_DECREF(byte);
    return array;
}

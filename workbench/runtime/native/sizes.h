/* The run-time sizes of one call, and the numbers of a runner that are computed from them. */

typedef struct {
    int64_t *values; /* of the symbols, and then of the operations */
    uint64_t count;  /* 0 if every size is fixed */
} Sizes;

static inline int64_t number_for(const Sizes *sizes, int64_t number) {
    uint64_t position = (uint64_t)number - (uint64_t)FIRST_COMPUTED;
    return position < sizes->count ? sizes->values[position] : number;
}

static int operate_on_sizes(const SizeOperation *operation, const Sizes *sizes, int64_t *result) {
    int64_t first = number_for(sizes, operation->first), second = number_for(sizes, operation->second);
    switch (operation->name) {
    case ADD:
        return !__builtin_add_overflow(first, second, result);
    case MULTIPLY:
        return !__builtin_mul_overflow(first, second, result);
    case QUOTIENT:
        if (first < 0 || second < 1) return 0;
        *result = first / second;
        return 1;
    case MAXIMUM:
        *result = Py_MAX(first, second);
        return 1;
    }
    return 0;
}

/* Returns whether the runner serves these sizes. It sets no exception. */
static int compute_sizes(const Runner *runner, PyObject *const *inputs, Py_ssize_t input_count, Sizes *sizes) {
    int64_t *value = sizes->values;
    sizes->count = runner->symbol_count + runner->operation_count;
    for (const SizeSymbol *symbol = runner->symbols; symbol < runner->symbols + runner->symbol_count; symbol++) {
        if (symbol->input >= input_count) return 0;
        *value = PyLong_AsLongLong(inputs[symbol->input]);
        if (*value == -1) PyErr_Clear();
        if (*value < symbol->low || *value++ > symbol->high) return 0;
    }
    for (Py_ssize_t position = 0; position < runner->operation_count; position++)
        if (!operate_on_sizes(runner->operations + position, sizes, value++)) return 0;
    for (Py_ssize_t position = 0; position < runner->condition_count; position++)
        if (number_for(sizes, runner->conditions[position]) < 0) return 0;
    return 1;
}

/* A layout as it is in one call. */
typedef struct {
    npy_intp shape[NPY_MAXDIMS], strides[NPY_MAXDIMS]; /* strides in bytes */
    Py_ssize_t bytes;
} Geometry;

static inline void find_geometry(const Sizes *sizes, const Layout *layout, Geometry *geometry) {
    npy_intp itemsize = geometry->bytes = PyDataType_ELSIZE(layout->dtype);
    for (int axis = 0; axis < layout->rank; axis++) {
        geometry->bytes *= geometry->shape[axis] = number_for(sizes, layout->shape[axis]);
        geometry->strides[axis] = number_for(sizes, layout->strides[axis]) * itemsize;
    }
}

static inline int has_shape(PyArrayObject *array, const Layout *layout, const Geometry *geometry) {
    int same = PyArray_NDIM(array) == layout->rank;
    for (int axis = 0; same && axis < layout->rank; axis++) same = PyArray_DIM(array, axis) == geometry->shape[axis];
    return same;
}

/* Of an array that has the shape. */
static inline int has_strides(PyArrayObject *array, const Geometry *geometry) {
    int same = 1;
    for (int axis = 0; axis < PyArray_NDIM(array); axis++)
        same &= geometry->shape[axis] <= 1 || PyArray_STRIDE(array, axis) == geometry->strides[axis];
    return same || !geometry->bytes;
}

/* `parameters` has room for those of any launch. */
static Launch launch_for(const Sizes *sizes, const Step *step, int64_t *parameters) {
    Launch launch = step->launch;
    for (Py_ssize_t position = 0; parameters && position < step->parameter_count; position++)
        parameters[position] = number_for(sizes, launch.parameters[position]);
    launch.parameters = parameters;
    launch.programs = number_for(sizes, launch.programs);
    launch.workers = (int)Py_MAX(Py_MIN(launch.workers, number_for(sizes, step->useful_threads)), 1);
    launch.scratch_bytes = whole_lines(number_for(sizes, step->scratch_bytes));
    return launch;
}

static size_t scratch_bytes_for(const Sizes *sizes, const Runner *runner) {
    size_t most = sizes->count ? 0 : runner->scratch_bytes;
    for (const Step *step = runner->last_launch; sizes->count && step; step = step->earlier_launch) {
        Launch launch = launch_for(sizes, step, NULL);
        most = Py_MAX(most, launch.scratch_bytes * launch.workers);
    }
    return most;
}

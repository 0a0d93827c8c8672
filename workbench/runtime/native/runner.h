/* A runner's tables, read once from the tuples that `loading.py` lays out. */

/* In a runner with run-time sizes, this plus `n` stands for value `n` of its size program. */
#define FIRST_COMPUTED (-0x6000000000000000LL)

typedef struct {
    Py_ssize_t input;
    int64_t low, high;
} SizeSymbol;

typedef struct {
    enum { ADD, MULTIPLY, QUOTIENT, MAXIMUM } name; /* as in `SIZE_OPERATIONS` */
    int64_t first, second;
} SizeOperation;

typedef struct {
    Py_ssize_t buffer; /* counts through the inputs, the outputs, the constants, the arena and the slots */
    int64_t offset, advance;
} Address;

typedef struct {
    PyArray_Descr *dtype;
    int rank, written; /* an output that is not wholly written starts as zeros */
    npy_intp *shape, *strides; /* strides in elements */
} Layout;

typedef enum { LAUNCH, HOST_CALL, CHECK, REPEAT, WHILE, IF, SWAP } StepKind;

typedef struct {
    int64_t ahead, behind, aside;
} Lag;

typedef struct {
    int64_t passes, rows, columns;
    Lag *lags; /* NULL if the repeat has no tiles */
} Tiles;

typedef struct Step Step;
typedef struct {
    Step *items;
    Py_ssize_t count;
} Steps;

struct Step {
    StepKind kind;
    Py_ssize_t number; /* among all steps, each before those inside it */
    Address *addresses;
    Py_ssize_t address_count;
    Launch launch;
    Py_ssize_t parameter_count;
    int64_t useful_threads, scratch_bytes;
    Step *earlier_launch;
    PyObject *raises;   /* of a launch */
    PyObject *callable; /* a host call's function, or a check's exception type */
    Layout *views;      /* of a host call, one for each address */
    PyObject *message;  /* of a check */
    int64_t passes;     /* of a repeat */
    Tiles tiles;        /* of a repeat */
    Steps body, otherwise;
};

typedef struct {
    PyObject_HEAD
    vectorcallfunc vectorcall;
    PyObject *description; /* owns every object that the tables point to */
    void **tables;         /* a chain of every table, linked through their first words */
    Layout *inputs, *outputs;
    PyObject *constants;
    Address *slots; /* where each starts */
    Py_ssize_t input_count, output_count, constant_count, slot_count, step_count, most_addresses;
    Py_ssize_t arena_bytes, scratch_bytes; /* the scratch of all workers follows the arena */
    SizeSymbol *symbols;
    SizeOperation *operations;
    int64_t *conditions;
    Py_ssize_t symbol_count, operation_count, condition_count, most_parameters;
    Step *last_launch;
    Steps steps;
    int most_workers, keeps_gil, calls_host;
} Runner;

#define KERNEL_CAPSULE "workbench.kernel"

static void *new_table(Runner *runner, Py_ssize_t count, size_t each) {
    void **table = PyMem_Calloc(1, 2 * sizeof(void *) + count * each);
    if (!table) return PyErr_NoMemory();
    table[0] = runner->tables;
    runner->tables = table;
    return table + 2;
}

static void free_tables(Runner *runner) {
    while (runner->tables) {
        void **table = runner->tables;
        runner->tables = table[0];
        PyMem_Free(table);
    }
}

/* Each reader fills `*into` from one item, and returns 0 with an exception set if it cannot. */
typedef int (*Reader)(Runner *runner, PyObject *item, void *into);

static void *read_table(Runner *runner, PyObject *tuple, size_t each, Reader read) {
    Py_ssize_t count = PyTuple_Size(tuple);
    char *table = count < 0 ? NULL : new_table(runner, count, each);
    for (Py_ssize_t position = 0; table && position < count; position++)
        if (!read(runner, PyTuple_GET_ITEM(tuple, position), table + position * each)) return NULL;
    return table;
}

_Static_assert(sizeof(npy_intp) == sizeof(int64_t), "the launcher needs a 64-bit machine");

static int read_integer(Runner *runner, PyObject *item, void *into) { return PyArg_Parse(item, "L", into); }

static int read_address(Runner *runner, PyObject *item, void *into) {
    Address *address = into;
    return PyArg_ParseTuple(item, "nLL", &address->buffer, &address->offset, &address->advance);
}

static int read_layout(Runner *runner, PyObject *item, void *into) {
    Layout *layout = into;
    PyObject *shape, *strides;
    if (!PyArg_ParseTuple(item, "O!OOp", &PyArrayDescr_Type, &layout->dtype, &shape, &strides, &layout->written))
        return 0;
    layout->rank = (int)PyTuple_Size(shape);
    if (layout->rank > NPY_MAXDIMS) return PyErr_SetString(PyExc_ValueError, "an array has too many axes"), 0;
    return (layout->shape = read_table(runner, shape, sizeof(npy_intp), read_integer)) &&
           (layout->strides = read_table(runner, strides, sizeof(npy_intp), read_integer));
}

static int read_symbol(Runner *runner, PyObject *item, void *into) {
    SizeSymbol *symbol = into;
    return PyArg_ParseTuple(item, "nLL", &symbol->input, &symbol->low, &symbol->high);
}

static int read_operation(Runner *runner, PyObject *item, void *into) {
    SizeOperation *operation = into;
    return PyArg_ParseTuple(item, "iLL", &operation->name, &operation->first, &operation->second);
}

static int read_sizes(Runner *runner, PyObject *sizes) {
    PyObject *symbols, *operations, *conditions;
    if (!PyArg_ParseTuple(sizes, "OOO", &symbols, &operations, &conditions)) return 0;
    runner->symbol_count = PyTuple_Size(symbols);
    runner->operation_count = PyTuple_Size(operations);
    runner->condition_count = PyTuple_Size(conditions);
    return (runner->symbols = read_table(runner, symbols, sizeof(SizeSymbol), read_symbol)) &&
           (runner->operations = read_table(runner, operations, sizeof(SizeOperation), read_operation)) &&
           (runner->conditions = read_table(runner, conditions, sizeof(int64_t), read_integer));
}

static int64_t whole_lines(int64_t bytes) { return (bytes + 63) & -64; }

static int read_launch(Runner *runner, PyObject *details, Step *step) {
    Launch *launch = &step->launch;
    PyObject *kernel, *parameters;
    if (!PyArg_ParseTuple(details, "OOLiLLO!", &kernel, &parameters, &launch->programs, &launch->workers,
                          &step->useful_threads, &step->scratch_bytes, &PyTuple_Type, &step->raises))
        return 0;
    step->earlier_launch = runner->last_launch;
    runner->last_launch = step;
    step->parameter_count = PyTuple_Size(parameters);
    runner->most_parameters = Py_MAX(runner->most_parameters, step->parameter_count);
    launch->scratch_bytes = whole_lines(Py_MAX(step->scratch_bytes, 0));
    runner->most_workers = Py_MAX(runner->most_workers, launch->workers);
    runner->scratch_bytes = Py_MAX(runner->scratch_bytes, (Py_ssize_t)launch->scratch_bytes * launch->workers);
    return (launch->kernel = (Kernel)PyCapsule_GetPointer(kernel, KERNEL_CAPSULE)) &&
           (launch->parameters = read_table(runner, parameters, sizeof(int64_t), read_integer));
}

static int read_lag(Runner *runner, PyObject *item, void *into) {
    Lag *lag = into;
    return PyArg_ParseTuple(item, "LLL", &lag->ahead, &lag->behind, &lag->aside);
}

static int read_tiles(Runner *runner, PyObject *item, Tiles *tiles) {
    PyObject *lags;
    return item == Py_None || (PyArg_ParseTuple(item, "LLLO", &tiles->passes, &tiles->rows, &tiles->columns, &lags) &&
                               (tiles->lags = read_table(runner, lags, sizeof(Lag), read_lag)));
}

static int read_steps(Runner *runner, PyObject *tuple, Steps *steps);

static int read_step(Runner *runner, PyObject *item, void *into) {
    Step *step = into;
    PyObject *addresses, *details, *inner, *other;
    if (!PyArg_ParseTuple(item, "iOO", &step->kind, &addresses, &details)) return 0;
    if (!(step->addresses = read_table(runner, addresses, sizeof(Address), read_address))) return 0;
    step->number = runner->step_count++;
    step->address_count = PyTuple_GET_SIZE(addresses);
    runner->most_addresses = Py_MAX(runner->most_addresses, step->address_count);
    switch (step->kind) {
    case LAUNCH:
        return read_launch(runner, details, step);
    case HOST_CALL:
        runner->calls_host = 1;
        return PyArg_ParseTuple(details, "OO", &step->callable, &inner) &&
               (step->views = read_table(runner, inner, sizeof(Layout), read_layout));
    case CHECK:
        return PyArg_ParseTuple(details, "OU", &step->callable, &step->message);
    case REPEAT:
        return PyArg_ParseTuple(details, "LOO", &step->passes, &inner, &other) &&
               read_steps(runner, inner, &step->body) && read_tiles(runner, other, &step->tiles);
    case WHILE:
        return PyArg_ParseTuple(details, "O", &inner) && read_steps(runner, inner, &step->body);
    case IF:
        return PyArg_ParseTuple(details, "OO", &inner, &other) && read_steps(runner, inner, &step->body) &&
               read_steps(runner, other, &step->otherwise);
    case SWAP:
        return 1;
    }
    PyErr_SetString(PyExc_ValueError, "unknown kind of step");
    return 0;
}

static int read_steps(Runner *runner, PyObject *tuple, Steps *steps) {
    if (!(steps->items = read_table(runner, tuple, sizeof(Step), read_step))) return 0;
    steps->count = PyTuple_GET_SIZE(tuple);
    return 1;
}

static int read_runner(Runner *runner, PyObject *description) {
    PyObject *inputs, *outputs, *constants, *slots, *steps, *sizes;
    runner->description = Py_NewRef(description);
    if (!PyArg_ParseTuple(description, "O!O!O!nO!OOp", &PyTuple_Type, &inputs, &PyTuple_Type, &outputs, &PyTuple_Type,
                          &constants, &runner->arena_bytes, &PyTuple_Type, &slots, &steps, &sizes,
                          &runner->keeps_gil))
        return 0;
    runner->input_count = PyTuple_GET_SIZE(inputs);
    runner->output_count = PyTuple_GET_SIZE(outputs);
    runner->constant_count = PyTuple_GET_SIZE(constants);
    runner->slot_count = PyTuple_GET_SIZE(slots);
    runner->constants = constants;
    return (runner->inputs = read_table(runner, inputs, sizeof(Layout), read_layout)) &&
           (runner->outputs = read_table(runner, outputs, sizeof(Layout), read_layout)) &&
           (runner->slots = read_table(runner, slots, sizeof(Address), read_address)) &&
           read_sizes(runner, sizes) && read_steps(runner, steps, &runner->steps);
}

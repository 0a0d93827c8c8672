/* One call of a runner: bind the inputs, allocate, run the steps.
 *
 * All that a call changes lives in its own `Call`, so a runner can be run from many threads at once.
 */

/* All bits set is NaN in every float format. */
#define POISON 0xFF

typedef struct {
    PyObject *owner; /* NULL for a scalar, whose value is held here */
    char *data;
    union {
        double real;
        int64_t integer;
        npy_bool truth;
    } scalar;
} Buffer;

typedef struct {
    double seconds;
    long long runs;
} Tally;

typedef struct {
    const Runner *runner;
    Buffer *buffers;
    char **operands; /* with room for the monitor after them */
    Sizes sizes;
    int64_t *parameters; /* of the launch that is running, if they are computed */
    size_t scratch_bytes;
    Watch watch;
    int poisoned;
    Tally *tallies;     /* for each step, if the call is profiled */
    PyObject *observer; /* if not NULL, is told of the first run of each launch */
} Call;

static int hold(Buffer *buffer, PyObject *array) {
    if (!array) return 0;
    buffer->owner = array;
    buffer->data = PyArray_BYTES((PyArrayObject *)array);
    return 1;
}

static int refuse_sizes(Py_ssize_t position, const char *what, int rank, const npy_intp *sizes, int wanted_rank,
                        const npy_intp *wanted_sizes) {
    PyObject *given = PyArray_IntTupleFromIntp(rank, sizes);
    PyObject *wanted = given ? PyArray_IntTupleFromIntp(wanted_rank, wanted_sizes) : NULL;
    if (wanted) PyErr_Format(PyExc_ValueError, "input %zd has %s %R, expected %R", position, what, given, wanted);
    Py_XDECREF(given);
    Py_XDECREF(wanted);
    return 0;
}

static int check_array(PyArrayObject *array, const Layout *layout, const Sizes *sizes, Py_ssize_t position) {
    PyArray_Descr *dtype = PyArray_DESCR(array);
    if (dtype != layout->dtype && !PyArray_EquivTypes(dtype, layout->dtype)) {
        PyErr_Format(PyExc_TypeError, "input %zd has dtype %S, expected %S", position, dtype, layout->dtype);
        return 0;
    }
    int rank = PyArray_NDIM(array);
    Geometry wanted;
    find_geometry(sizes, layout, &wanted);
    if (!has_shape(array, layout, &wanted))
        return refuse_sizes(position, "shape", rank, PyArray_DIMS(array), layout->rank, wanted.shape);
    if (!has_strides(array, &wanted))
        return refuse_sizes(position, "strides", rank, PyArray_STRIDES(array), rank, wanted.strides);
    if (!PyArray_ISALIGNED(array)) {
        PyErr_Format(PyExc_ValueError, "input %zd is not aligned", position);
        return 0;
    }
    return !layout->written || PyArray_FailUnlessWriteable(array, "assignment destination") == 0;
}

static int store_python_scalar(Buffer *buffer, PyObject *value, const PyArray_Descr *dtype) {
    if (dtype->type_num == NPY_FLOAT64 && PyFloat_Check(value))
        buffer->scalar.real = PyFloat_AS_DOUBLE(value);
    else if (dtype->type_num == NPY_BOOL && PyBool_Check(value))
        buffer->scalar.truth = value == Py_True;
    else if ((dtype->type_num == NPY_LONG || dtype->type_num == NPY_LONGLONG) && PyLong_Check(value))
        buffer->scalar.integer = PyLong_AsLongLong(value);
    else
        return 0;
    buffer->data = (char *)&buffer->scalar;
    return 1;
}

static int bind_input(Call *call, Py_ssize_t position, PyObject *value) {
    const Layout *layout = call->runner->inputs + position;
    Buffer *buffer = call->buffers + position;
    int takes_scalar = layout->rank == 0 && !layout->written;
    if (PyArray_Check(value)) {
        hold(buffer, Py_NewRef(value));
    } else if (takes_scalar && store_python_scalar(buffer, value, layout->dtype)) {
        if (PyErr_Occurred()) return 0;
        if (!call->runner->calls_host) return 1;
        /* A host call's view may outlive this call, in a traceback, so it needs an owner. */
        if (!hold(buffer, pool_bytes(sizeof buffer->scalar, 0))) return 0;
        memcpy(buffer->data, &buffer->scalar, sizeof buffer->scalar);
        return 1;
    } else if (takes_scalar && PyArray_IsScalar(value, Generic)) {
        if (!hold(buffer, PyArray_FromScalar(value, NULL))) return 0;
    } else {
        PyErr_Format(PyExc_TypeError, "input %zd is a %s, expected an array of %S", position, Py_TYPE(value)->tp_name,
                     layout->dtype);
        return 0;
    }
    return check_array((PyArrayObject *)buffer->owner, layout, &call->sizes, position);
}

static int bind_sizes(Call *call, PyObject *const *inputs) {
    if (compute_sizes(call->runner, inputs, call->runner->input_count, &call->sizes)) return 1;
    PyErr_SetString(PyExc_ValueError, "the executable was not made for these sizes");
    return 0;
}

static int bind_buffers(Call *call, PyObject *const *inputs) {
    const Runner *runner = call->runner;
    Buffer *buffer = call->buffers;
    uint64_t crowded = 0;
    for (Py_ssize_t position = 0; position < runner->input_count; position++, buffer++) {
        if (!bind_input(call, position, inputs[position])) return 0;
        if (runner->inputs[position].rank && PyArray_NBYTES((PyArrayObject *)buffer->owner) >= (Py_ssize_t)SMALLEST_POOLED)
            crowded |= lines_near(buffer->data);
    }
    for (Py_ssize_t position = 0; position < runner->output_count; position++, buffer++) {
        const Layout *layout = runner->outputs + position;
        Geometry output;
        find_geometry(&call->sizes, layout, &output);
        if (!hold(buffer, pool_array(layout->dtype, layout->rank, output.shape, output.bytes, crowded, !layout->written)))
            return 0;
        crowded |= lines_near(buffer->data);
        if (call->poisoned && layout->written) memset(buffer->data, POISON, output.bytes);
    }
    for (Py_ssize_t position = 0; position < runner->constant_count; position++, buffer++)
        hold(buffer, Py_NewRef(PyTuple_GET_ITEM(runner->constants, position)));
    size_t arena_bytes = whole_lines(number_for(&call->sizes, runner->arena_bytes));
    call->scratch_bytes = scratch_bytes_for(&call->sizes, runner);
    size_t working_bytes = arena_bytes + call->scratch_bytes;
    if (working_bytes || runner->calls_host) {
        if (!hold(buffer, pool_bytes(working_bytes, crowded))) return 0;
        call->watch.scratch = buffer->data + arena_bytes;
        if (call->poisoned) memset(buffer->data, POISON, arena_bytes);
    }
    for (Py_ssize_t position = 0; position < runner->slot_count; position++) {
        const Buffer *start = call->buffers + runner->slots[position].buffer;
        *++buffer = (Buffer){Py_XNewRef(start->owner), start->data + number_for(&call->sizes, runner->slots[position].offset)};
    }
    return 1;
}

static int call_host(Call *call, const Step *step) {
    PyObject *views = PyTuple_New(step->address_count);
    for (Py_ssize_t position = 0; views && position < step->address_count; position++) {
        const Layout *layout = step->views + position;
        PyObject *owner = call->buffers[step->addresses[position].buffer].owner;
        Geometry seen;
        find_geometry(&call->sizes, layout, &seen);
        Py_INCREF(layout->dtype);
        PyObject *view = PyArray_NewFromDescr(&PyArray_Type, layout->dtype, layout->rank, seen.shape, seen.strides,
                                              call->operands[position], layout->written ? NPY_ARRAY_WRITEABLE : 0, NULL);
        PyTuple_SET_ITEM(views, position, view);
        if (!view || PyArray_SetBaseObject((PyArrayObject *)view, Py_NewRef(owner)) < 0) Py_CLEAR(views);
    }
    PyObject *result = views ? PyObject_Call(step->callable, views, NULL) : NULL;
    Py_XDECREF(views);
    Py_XDECREF(result);
    return result != NULL;
}

static char *locate(const Call *call, const Address *address, int64_t pass) {
    int64_t offset = number_for(&call->sizes, address->offset) + pass * number_for(&call->sizes, address->advance);
    return call->buffers[address->buffer].data + offset;
}

static void locate_operands(Call *call, const Step *step, int64_t pass) {
    for (Py_ssize_t position = 0; position < step->address_count; position++)
        call->operands[position] = locate(call, step->addresses + position, pass);
}

static int launch_kernel(Call *call, const Step *step) {
    Watch *watch = &call->watch;
    if (!call->runner->keeps_gil) release_gil(watch);
    if (call->poisoned && watch->scratch) memset(watch->scratch, POISON, call->scratch_bytes);
    call->operands[step->address_count] = (char *)&watch->monitor;
    Launch launch = call->sizes.count ? launch_for(&call->sizes, step, call->parameters) : step->launch;
    watch->launch = &launch;
    run_watched(watch, &launch, call->operands);
    if (!has_failed(watch)) return 1;
    raise_failure(watch, step->raises);
    return 0;
}

static void swap_slots(Call *call, const Step *step) {
    Buffer *first = call->buffers + step->addresses[0].buffer, *second = call->buffers + step->addresses[1].buffer;
    Buffer held = *first;
    *first = *second;
    *second = held;
}

static int run_step(Call *call, const Step *step, int64_t pass);

static int tell_observer(Call *call, const Step *step, int64_t pass, PyObject *has_run) {
    hold_gil(&call->watch);
    PyObject *pointers = PyTuple_New(step->address_count);
    for (Py_ssize_t position = 0; pointers && position < step->address_count; position++) {
        PyObject *pointer = PyLong_FromVoidPtr(locate(call, step->addresses + position, pass));
        PyTuple_SET_ITEM(pointers, position, pointer);
        if (!pointer) Py_CLEAR(pointers);
    }
    PyObject *result = pointers ? PyObject_CallFunction(call->observer, "nOO", step->number, pointers, has_run) : NULL;
    Py_XDECREF(pointers);
    Py_XDECREF(result);
    return result != NULL;
}

static int run_tallied(Call *call, const Step *step, int64_t pass) {
    Tally *tally = call->tallies + step->number;
    int is_observed = tally->runs++ == 0 && call->observer && step->kind == LAUNCH;
    if (is_observed && !tell_observer(call, step, pass, Py_False)) return 0;
    double start = now();
    if (!run_step(call, step, pass)) return 0;
    tally->seconds += now() - start;
    return !is_observed || tell_observer(call, step, pass, Py_True);
}

static int run_block(Call *call, const Steps *steps, int64_t pass) {
    for (Py_ssize_t position = 0; position < steps->count; position++)
        if (!(call->tallies ? run_tallied : run_step)(call, steps->items + position, pass)) return 0;
    return 1;
}

static int run_pass(Call *call, const Step *loop, int64_t pass) {
    if (!run_block(call, &loop->body, pass)) return 0;
    handle_signals(&call->watch);
    if (!has_failed(&call->watch)) return 1;
    hold_gil(&call->watch);
    return 0;
}

/* The launches of `passes` passes, with their operands as the swaps between them leave those. */
static const Launch *list_sweeps(Call *call, const Step *loop, int64_t first, int64_t passes, Sweeping *all, char **room) {
    const Launch *widest = NULL;
    all->count = 0;
    for (int64_t pass = first; pass < first + passes; pass++)
        for (const Step *step = loop->body.items; step < loop->body.items + loop->body.count; step++) {
            if (step->kind == SWAP) {
                swap_slots(call, step);
                continue;
            }
            all->sweeps[all->count] = (Sweep){step->launch.kernel, room, loop->tiles.lags + all->count};
            all->count++;
            for (Py_ssize_t at = 0; at < step->address_count; at++) *room++ = locate(call, step->addresses + at, pass);
            if (!widest || step->launch.workers > widest->workers) widest = &step->launch;
        }
    return widest;
}

static int run_in_tiles(Call *call, const Step *loop) {
    Watch *watch = &call->watch;
    size_t most = loop->tiles.passes * loop->body.count;
    Sweeping all = {&loop->tiles, malloc(most * (sizeof(Sweep) + call->runner->most_addresses * sizeof(char *)))};
    if (!all.sweeps) return hold_gil(watch), PyErr_NoMemory(), 0;
    int64_t passes = number_for(&call->sizes, loop->passes), rounds = (passes - 1) / loop->tiles.passes + 1;
    for (int64_t round = 0; passes && round < rounds && !has_failed(watch); round++) {
        int64_t first = boundary(passes, rounds, round), count = boundary(passes, rounds, round + 1) - first;
        watch->launch = list_sweeps(call, loop, first, count, &all, (char **)(all.sweeps + most));
        all.height = watch->launch->programs, all.width = watch->launch->parameters[1];
        release_gil(watch);
        run_sweeps(watch, &all, watch->launch);
        handle_signals(watch);
    }
    free(all.sweeps);
    return has_failed(watch) ? hold_gil(watch), 0 : 1;
}

/* `pass` is that of the innermost repeat. Returns 0 with the GIL held and an exception set if the step fails. */
static int run_step(Call *call, const Step *step, int64_t pass) {
    switch (step->kind) {
    case LAUNCH:
        locate_operands(call, step, pass);
        return launch_kernel(call, step);
    case HOST_CALL:
        locate_operands(call, step, pass);
        hold_gil(&call->watch);
        return call_host(call, step);
    case CHECK:
        if (!*locate(call, step->addresses, pass)) return 1;
        hold_gil(&call->watch);
        PyErr_SetObject(step->callable, step->message);
        return 0;
    case REPEAT: /* a profile times each launch by itself */
        if (step->tiles.lags && !call->tallies) return run_in_tiles(call, step);
        for (int64_t inner = 0; inner < number_for(&call->sizes, step->passes); inner++)
            if (!run_pass(call, step, inner)) return 0;
        return 1;
    case WHILE:
        while (*locate(call, step->addresses, pass))
            if (!run_pass(call, step, pass)) return 0;
        return 1;
    case IF:
        return run_block(call, *locate(call, step->addresses, pass) ? &step->body : &step->otherwise, pass);
    case SWAP:
        swap_slots(call, step);
        return 1;
    }
    Py_UNREACHABLE();
}

static int run_steps(Call *call) {
    begin_watch(&call->watch);
    if (!run_block(call, &call->runner->steps, 0)) return 0;
    hold_gil(&call->watch);
    return 1;
}

/* Returns the tuple of outputs. */
static PyObject *run_call(Call *call, PyObject *const *inputs, Py_ssize_t input_count) {
    const Runner *runner = call->runner;
    if (input_count != runner->input_count)
        return PyErr_Format(PyExc_TypeError, "expected %zd inputs, got %zd", runner->input_count, input_count);

    Py_ssize_t buffer_count = input_count + runner->output_count + runner->constant_count + 1 + runner->slot_count;
    Py_ssize_t size_count = runner->symbol_count + runner->operation_count;
    size_t frame_bytes = runner->most_workers * sizeof(Share) + buffer_count * sizeof(Buffer) +
                         (runner->most_addresses + 1) * sizeof(char *) +
                         (size_count + runner->most_parameters) * sizeof(int64_t);
    uint64_t small_frame[256];
    void *frame = frame_bytes <= sizeof small_frame ? small_frame : PyMem_Malloc(frame_bytes);
    if (!frame) return PyErr_NoMemory();
    call->watch.shares = frame;
    call->buffers = memset(call->watch.shares + runner->most_workers, 0, buffer_count * sizeof(Buffer));
    call->operands = (char **)(call->buffers + buffer_count);
    call->sizes.values = (int64_t *)(call->operands + runner->most_addresses + 1);
    call->parameters = call->sizes.values + size_count;

    int is_done = bind_sizes(call, inputs) && bind_buffers(call, inputs) && run_steps(call);
    PyObject *outputs = is_done ? PyTuple_New(runner->output_count) : NULL;
    for (Py_ssize_t position = 0; outputs && position < runner->output_count; position++)
        PyTuple_SET_ITEM(outputs, position, Py_NewRef(call->buffers[input_count + position].owner));
    for (Py_ssize_t position = 0; position < buffer_count; position++) Py_XDECREF(call->buffers[position].owner);
    if (frame != small_frame) PyMem_Free(frame);
    return outputs;
}

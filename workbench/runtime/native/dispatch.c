/* The warm path of a fused function: an interpreter for the straight-line routines that check guards,
 * gather inputs, call a program and build its result. `workbench.frontends.capture.routines` describes
 * the instructions, and is the only source of them.
 */

#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_2_0_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <stddef.h>
#include <structmember.h>

#define LOADS(X) X(CONSTANT) X(ITEM) X(INDEX) X(ATTRIBUTE) X(LOOKUP) X(CALL) X(TUPLE) X(SCALAR)
#define CHECKS(X) \
    X(IS) X(TYPE) X(EQUAL) X(LENGTH) X(KEYS) X(SAME) X(DISTINCT) X(INT64) X(FUNCTION) X(DTYPE) X(LAYOUT) X(OVERLAP)
#define ENUMERATE(name) DO_##name,
enum { LOADS(ENUMERATE) CHECKS(ENUMERATE) };
#define FIRST_CHECK DO_IS

#define SMALL_FRAME 256

typedef struct {
    int operation;
    PyObject *constant;
    Py_ssize_t operand_count, number_count;
    const Py_ssize_t *operands; /* registers */
    const Py_ssize_t *numbers;
} Instruction;

typedef struct {
    PyObject_HEAD
    PyObject *description; /* owns all that the instructions point to */
    PyObject *missing;     /* what a load gives when nothing is there */
    Py_ssize_t parameter_count, count, most_operands;
    Instruction *instructions;
    unsigned long long last_used;
} Routine;

static unsigned long long uses;

static PyObject *load(const Instruction *instruction, PyObject *const *operands, PyObject *missing) {
    PyObject *constant = instruction->constant, *found = NULL;
    switch (instruction->operation) {
    case DO_CONSTANT:
        return Py_NewRef(constant);
    case DO_ITEM:
        if (PyDict_Check(operands[0])) found = PyDict_GetItemWithError(operands[0], constant);
        if (!found && PyErr_Occurred()) return NULL;
        break;
    case DO_INDEX:
        if ((PyTuple_Check(operands[0]) || PyList_Check(operands[0])) && instruction->numbers[0] < Py_SIZE(operands[0]))
            found = PySequence_Fast_GET_ITEM(operands[0], instruction->numbers[0]);
        break;
    case DO_ATTRIBUTE:
        found = PyObject_GenericGetAttr(operands[0], constant);
        if (found) return found;
        /* An empty cell raises ValueError. */
        if (!PyErr_ExceptionMatches(PyExc_AttributeError) && !PyErr_ExceptionMatches(PyExc_ValueError)) return NULL;
        PyErr_Clear();
        break;
    case DO_LOOKUP:
        if (PyType_Check(operands[0])) found = _PyType_Lookup((PyTypeObject *)operands[0], constant);
        break;
    case DO_CALL:
        return PyObject_Vectorcall(constant, operands, instruction->operand_count, NULL);
    case DO_TUPLE:
        found = PyTuple_New(instruction->operand_count);
        for (Py_ssize_t position = 0; found && position < instruction->operand_count; position++)
            PyTuple_SET_ITEM(found, position, Py_NewRef(operands[position]));
        return found;
    case DO_SCALAR:
        return PyArray_Return((PyArrayObject *)Py_NewRef(operands[0]));
    }
    return Py_NewRef(found ? found : missing);
}

/* Floats are compared by their bits, which tells 0.0 from -0.0 and lets NaN equal itself. */
static int equal(PyObject *value, PyObject *expected) {
    if (value == expected) return 1;
    if (Py_TYPE(value) != Py_TYPE(expected)) return 0;
    if (PyFloat_Check(value))
        return !memcmp(&((PyFloatObject *)value)->ob_fval, &((PyFloatObject *)expected)->ob_fval, sizeof(double));
    if (!PyTuple_CheckExact(value)) return PyObject_RichCompareBool(value, expected, Py_EQ);
    int same = Py_SIZE(value) == Py_SIZE(expected);
    for (Py_ssize_t position = 0; same > 0 && position < Py_SIZE(value); position++)
        same = equal(PyTuple_GET_ITEM(value, position), PyTuple_GET_ITEM(expected, position));
    return same;
}

static int has_keys(PyObject *dictionary, PyObject *keys) {
    if (PyType_Check(dictionary)) dictionary = ((PyTypeObject *)dictionary)->tp_dict;
    if (!dictionary || !PyDict_Check(dictionary) || PyDict_GET_SIZE(dictionary) != PyTuple_GET_SIZE(keys)) return 0;
    PyObject *key;
    int same = 1;
    for (Py_ssize_t cursor = 0, position = 0; same > 0 && position < PyTuple_GET_SIZE(keys); position++)
        same = PyDict_Next(dictionary, &cursor, &key, NULL) ? equal(key, PyTuple_GET_ITEM(keys, position)) : 0;
    return same;
}

static int compare_addresses(const void *left, const void *right) {
    uintptr_t first = (uintptr_t) * (PyObject *const *)left, second = (uintptr_t) * (PyObject *const *)right;
    return (first > second) - (first < second);
}

static int are_distinct(PyObject **values, Py_ssize_t count) {
    Py_ssize_t reach = count;
    if (count > 48) {
        qsort(values, count, sizeof *values, compare_addresses);
        reach = 1;
    }
    for (Py_ssize_t first = 0; first < count; first++)
        for (Py_ssize_t second = first + 1; second < count && second <= first + reach; second++)
            if (values[first] == values[second]) return 0;
    return 1;
}

static int is_function(PyObject *value, const Instruction *expected) {
    if (!PyFunction_Check(value)) return 0;
    const PyFunctionObject *function = (PyFunctionObject *)value;
    return function->func_code == PyTuple_GET_ITEM(expected->constant, 0) &&
           equal(function->func_name, PyTuple_GET_ITEM(expected->constant, 1)) > 0 &&
           (uintptr_t)function->func_globals == (uintptr_t)expected->numbers[0] &&
           (function->func_defaults != NULL) == expected->numbers[1] &&
           (function->func_kwdefaults != NULL) == expected->numbers[2] &&
           (function->func_dict && PyDict_GET_SIZE(function->func_dict)) == expected->numbers[3];
}

/* The numbers are: aligned, writeable, the shape, the strides. */
static int has_layout(PyArrayObject *array, const Instruction *expected) {
    int rank = PyArray_NDIM(array);
    if (expected->number_count != 2 + 2 * rank) return 0;
    const Py_ssize_t *shape = expected->numbers + 2, *strides = shape + rank;
    int same = PyArray_ISALIGNED(array) == expected->numbers[0] && PyArray_ISWRITEABLE(array) == expected->numbers[1];
    for (int axis = 0; axis < rank; axis++)
        same &= PyArray_DIM(array, axis) == shape[axis] && (shape[axis] <= 1 || PyArray_STRIDE(array, axis) == strides[axis]);
    return same;
}

typedef struct {
    uintptr_t begin, end;
} Span;

static Span span_of(PyObject *value) {
    if (!PyArray_Check(value)) return (Span){0, 0};
    PyArrayObject *array = (PyArrayObject *)value;
    Span span = {(uintptr_t)PyArray_DATA(array), (uintptr_t)PyArray_DATA(array) + PyArray_ITEMSIZE(array)};
    for (int axis = 0; axis < PyArray_NDIM(array); axis++) {
        if (!PyArray_DIM(array, axis)) return (Span){0, 0};
        npy_intp reach = (PyArray_DIM(array, axis) - 1) * PyArray_STRIDE(array, axis);
        *(reach < 0 ? &span.begin : &span.end) += reach;
    }
    return span;
}

/* Whether one of the first `written` arrays shares memory with another. `exact` judges those whose spans meet. */
static int overlap(PyObject *const *arrays, Py_ssize_t count, Py_ssize_t written, PyObject *exact) {
    for (Py_ssize_t first = 0; first < written; first++) {
        Span left = span_of(arrays[first]);
        for (Py_ssize_t second = first + 1; second < count; second++) {
            Span right = span_of(arrays[second]);
            if (left.begin >= right.end || right.begin >= left.end) continue;
            PyObject *answer = PyObject_CallFunctionObjArgs(exact, arrays[first], arrays[second], NULL);
            int shared = answer ? PyObject_IsTrue(answer) : -1;
            Py_XDECREF(answer);
            if (shared) return shared;
        }
    }
    return 0;
}

/* Returns 1 if the check holds, 0 if not, and -1 with an exception set. */
static int check(const Instruction *instruction, PyObject **operands) {
    PyObject *value = operands[0], *constant = instruction->constant;
    int outcome;
    switch (instruction->operation) {
    case DO_IS:
        return value == constant;
    case DO_TYPE:
        return (PyObject *)Py_TYPE(value) == constant;
    case DO_EQUAL:
        return equal(value, constant);
    case DO_LENGTH:
        return (PyTuple_Check(value) || PyList_Check(value)) && Py_SIZE(value) == instruction->numbers[0];
    case DO_KEYS:
        return has_keys(value, constant);
    case DO_SAME:
        return value == operands[1];
    case DO_DISTINCT:
        return are_distinct(operands, instruction->operand_count);
    case DO_INT64:
        if (!PyLong_CheckExact(value)) return 0;
        PyLong_AsLongLongAndOverflow(value, &outcome);
        return !outcome;
    case DO_FUNCTION:
        return is_function(value, instruction);
    case DO_DTYPE:
        return PyArray_Check(value) ? equal((PyObject *)PyArray_DESCR((PyArrayObject *)value), constant) : 0;
    case DO_LAYOUT:
        return PyArray_Check(value) && has_layout((PyArrayObject *)value, instruction);
    case DO_OVERLAP:
        outcome = overlap(operands, instruction->operand_count, instruction->numbers[0], constant);
        return outcome < 0 ? outcome : outcome == instruction->numbers[1];
    }
    Py_UNREACHABLE();
}

/* Returns the last register. Returns NULL with no exception set if a check fails. */
static PyObject *run(Routine *routine, PyObject *const *parameters) {
    Py_ssize_t filled = routine->parameter_count, size = filled + routine->count + routine->most_operands;
    PyObject *small_frame[SMALL_FRAME];
    PyObject **registers = size <= SMALL_FRAME ? small_frame : PyMem_Malloc(size * sizeof *registers);
    if (!registers) return PyErr_NoMemory();
    PyObject **operands = registers + filled + routine->count;
    memcpy(registers, parameters, filled * sizeof *registers);

    const Instruction *instruction = routine->instructions, *end = instruction + routine->count;
    for (; instruction < end; instruction++) {
        for (Py_ssize_t position = 0; position < instruction->operand_count; position++)
            operands[position] = registers[instruction->operands[position]];
        if (instruction->operation >= FIRST_CHECK) {
            if (check(instruction, operands) <= 0) break;
        } else {
            if (!(registers[filled] = load(instruction, operands, routine->missing))) break;
            filled++;
        }
    }
    PyObject *result = instruction == end ? Py_NewRef(registers[filled - 1]) : NULL;
    if (result) routine->last_used = ++uses;
    while (filled > routine->parameter_count) Py_DECREF(registers[--filled]);
    if (registers != small_frame) PyMem_Free(registers);
    return result;
}

static int read_instruction(Instruction *instruction, PyObject *description) {
    PyObject *operands, *numbers;
    if (!PyArg_ParseTuple(description, "iOSS", &instruction->operation, &instruction->constant, &operands, &numbers))
        return 0;
    instruction->operands = (const Py_ssize_t *)PyBytes_AS_STRING(operands);
    instruction->operand_count = PyBytes_GET_SIZE(operands) / sizeof(Py_ssize_t);
    instruction->numbers = (const Py_ssize_t *)PyBytes_AS_STRING(numbers);
    instruction->number_count = PyBytes_GET_SIZE(numbers) / sizeof(Py_ssize_t);
    return 1;
}

static PyObject *routine_new(PyTypeObject *type, PyObject *description, PyObject *keywords) {
    Routine *routine = (Routine *)type->tp_alloc(type, 0);
    if (!routine) return NULL;
    routine->description = Py_NewRef(description);
    routine->last_used = ++uses;
    PyObject *instructions;
    if (!PyArg_ParseTuple(description, "nO!O", &routine->parameter_count, &PyTuple_Type, &instructions, &routine->missing))
        goto failed;
    routine->count = PyTuple_GET_SIZE(instructions);
    routine->instructions = PyMem_Calloc(routine->count, sizeof(Instruction));
    if (!routine->instructions) {
        PyErr_NoMemory();
        goto failed;
    }
    for (Py_ssize_t position = 0; position < routine->count; position++) {
        Instruction *instruction = routine->instructions + position;
        if (!read_instruction(instruction, PyTuple_GET_ITEM(instructions, position))) goto failed;
        routine->most_operands = Py_MAX(routine->most_operands, instruction->operand_count);
    }
    return (PyObject *)routine;
failed:
    Py_DECREF(routine);
    return NULL;
}

/* A routine never changes, so a cycle through it also passes through a dictionary, which can break it. */
static int routine_traverse(Routine *routine, visitproc visit, void *arg) {
    Py_VISIT(routine->description);
    return 0;
}

static void routine_dealloc(Routine *routine) {
    PyObject_GC_UnTrack(routine);
    PyMem_Free(routine->instructions);
    Py_XDECREF(routine->description);
    Py_TYPE(routine)->tp_free(routine);
}

static PyMemberDef routine_members[] = {
    {"last_used", T_ULONGLONG, offsetof(Routine, last_used), READONLY, "Greater for the routine that ran later."},
    {NULL},
};

static PyTypeObject RoutineType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "workbench.runtime.Routine",
    .tp_doc = "Routine(parameter_count, instructions, missing)",
    .tp_basicsize = sizeof(Routine),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC,
    .tp_new = routine_new,
    .tp_dealloc = (destructor)routine_dealloc,
    .tp_traverse = (traverseproc)routine_traverse,
    .tp_members = routine_members,
};

static PyObject *dispatch(PyObject *module, PyObject *const *arguments, Py_ssize_t count) {
    if (count < 2 || !PyTuple_Check(arguments[0])) return PyErr_Format(PyExc_TypeError, "expected a tuple of routines");
    PyObject *routines = arguments[0], *otherwise = arguments[1];
    for (Py_ssize_t position = 0; position < PyTuple_GET_SIZE(routines); position++) {
        Routine *routine = (Routine *)PyTuple_GET_ITEM(routines, position);
        if (!Py_IS_TYPE(routine, &RoutineType) || routine->parameter_count != count - 2)
            return PyErr_Format(PyExc_TypeError, "expected a routine of %zd parameters", count - 2);
        PyObject *result = run(routine, arguments + 2);
        if (result || PyErr_Occurred()) return result;
    }
    return PyObject_Vectorcall(otherwise, arguments + 2, count - 2, NULL);
}

static PyMethodDef functions[] = {
    {"dispatch", (PyCFunction)(void (*)(void))dispatch, METH_FASTCALL,
     "dispatch(routines, otherwise, *parameters): run the first routine whose checks hold, or else call `otherwise`."},
    {NULL},
};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "dispatch", .m_size = -1, .m_methods = functions};

#define EXPORT(name) || PyModule_AddIntConstant(module, #name, DO_##name) < 0

PyMODINIT_FUNC PyInit_dispatch(void) {
    import_array();
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddType(module, &RoutineType) < 0 LOADS(EXPORT) CHECKS(EXPORT))) Py_CLEAR(module);
    return module;
}

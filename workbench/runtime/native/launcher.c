/* The Python face of the launcher. `workbench.runtime.loading` is its only caller, and checks what it passes. */

#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_2_0_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <dlfcn.h>
#include <numpy/arrayobject.h>
#include <stddef.h>

/* Each part builds on those before it. */
#include "pool.h"
#include "workers.h"
#include "parallel.h"
#include "monitor.h"
#include "runner.h"
#include "sizes.h"
#include "tiles.h"
#include "call.h"

static PyObject *runner_call(PyObject *self, PyObject *const *inputs, size_t count, PyObject *keywords) {
    if (keywords && PyTuple_GET_SIZE(keywords)) return PyErr_Format(PyExc_TypeError, "inputs are passed by position");
    Call call = {.runner = (Runner *)self};
    return run_call(&call, inputs, PyVectorcall_NARGS(count));
}

static PyObject *runner_run_poisoned(PyObject *self, PyObject *const *inputs, Py_ssize_t count) {
    Call call = {.runner = (Runner *)self, .poisoned = 1};
    return run_call(&call, inputs, count);
}

static PyObject *runner_accepts(PyObject *self, PyObject *const *inputs, Py_ssize_t count) {
    const Runner *runner = (Runner *)self;
    Sizes sizes = {PyMem_Malloc((runner->symbol_count + runner->operation_count) * sizeof(int64_t))};
    if (!sizes.values) return PyErr_NoMemory();
    int fits = count <= runner->input_count && compute_sizes(runner, inputs, count, &sizes);
    for (Py_ssize_t position = 0; fits && position < count; position++) {
        const Layout *layout = runner->inputs + position;
        PyArrayObject *array = (PyArrayObject *)inputs[position];
        if (!layout->rank) continue;
        Geometry wanted;
        find_geometry(&sizes, layout, &wanted);
        fits = PyArray_Check(array) && has_shape(array, layout, &wanted) && has_strides(array, &wanted) &&
               PyArray_ISALIGNED(array);
    }
    PyMem_Free(sizes.values);
    return PyBool_FromLong(fits);
}

static PyObject *runner_profile(PyObject *self, PyObject *const *inputs, Py_ssize_t count, PyObject *keywords) {
    Runner *runner = (Runner *)self;
    Call call = {.runner = runner};
    if (keywords && PyTuple_GET_SIZE(keywords)) {
        if (PyTuple_GET_SIZE(keywords) > 1 || PyUnicode_CompareWithASCIIString(PyTuple_GET_ITEM(keywords, 0), "observer"))
            return PyErr_Format(PyExc_TypeError, "the only keyword is observer");
        call.observer = inputs[count];
    }
    if (!(call.tallies = PyMem_Calloc(runner->step_count, sizeof(Tally)))) return PyErr_NoMemory();
    PyObject *outputs = run_call(&call, inputs, count);
    PyObject *result = outputs ? PyList_New(runner->step_count) : NULL;
    for (Py_ssize_t number = 0; result && number < runner->step_count; number++) {
        PyObject *tally = Py_BuildValue("dL", call.tallies[number].seconds, call.tallies[number].runs);
        PyList_SET_ITEM(result, number, tally);
        if (!tally) Py_CLEAR(result);
    }
    Py_XDECREF(outputs);
    PyMem_Free(call.tallies);
    return result;
}

static PyObject *runner_new(PyTypeObject *type, PyObject *description, PyObject *keywords) {
    Runner *runner = (Runner *)type->tp_alloc(type, 0);
    if (!runner) return NULL;
    runner->vectorcall = runner_call;
    if (!read_runner(runner, description)) Py_CLEAR(runner);
    return (PyObject *)runner;
}

static void runner_dealloc(PyObject *self) {
    free_tables((Runner *)self);
    Py_XDECREF(((Runner *)self)->description);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef runner_methods[] = {
    {"run_poisoned", (PyCFunction)(void (*)(void))runner_run_poisoned, METH_FASTCALL,
     "Run with every bit of the outputs, the arena and the scratch set beforehand."},
    {"accepts", (PyCFunction)(void (*)(void))runner_accepts, METH_FASTCALL,
     "Whether it was made for the sizes and layouts of these inputs, of which the last may be left out."},
    {"profile", (PyCFunction)(void (*)(void))runner_profile, METH_FASTCALL | METH_KEYWORDS,
     "Run once and return the seconds that each step took in all, and how often it ran."},
    {NULL},
};

static PyTypeObject RunnerType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "workbench.runtime.Runner",
    .tp_doc = "A loaded executable. Call it with the inputs to get the tuple of outputs.",
    .tp_basicsize = sizeof(Runner),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL,
    .tp_vectorcall_offset = offsetof(Runner, vectorcall),
    .tp_call = PyVectorcall_Call,
    .tp_new = runner_new,
    .tp_dealloc = runner_dealloc,
    .tp_methods = runner_methods,
};

static void close_kernel(PyObject *capsule) { dlclose(PyCapsule_GetContext(capsule)); }

static PyObject *open_kernel(PyObject *module, PyObject *arguments) {
    PyObject *encoded;
    const char *name_in_bundle;
    if (!PyArg_ParseTuple(arguments, "O&s", PyUnicode_FSConverter, &encoded, &name_in_bundle)) return NULL;
    void *library = dlopen(PyBytes_AS_STRING(encoded), RTLD_NOW | RTLD_LOCAL);
    Py_DECREF(encoded);
    if (!library) return PyErr_Format(PyExc_ImportError, "%s", dlerror());
    void *kernel = dlsym(library, name_in_bundle);
    if (!kernel) kernel = dlsym(library, "kernel");
    PyObject *capsule = kernel ? PyCapsule_New(kernel, KERNEL_CAPSULE, close_kernel)
                               : PyErr_Format(PyExc_ImportError, "the source defines no function named kernel");
    if (capsule)
        PyCapsule_SetContext(capsule, library);
    else
        dlclose(library);
    return capsule;
}

static PyObject *aligned_copy(PyObject *module, PyObject *bytes) {
    Py_ssize_t size = PyBytes_Size(bytes);
    PyObject *array = size < 0 ? NULL : pool_bytes(size, 0);
    if (array) memcpy(PyArray_DATA((PyArrayObject *)array), PyBytes_AS_STRING(bytes), size);
    return array;
}

static PyObject *configure_threads(PyObject *module, PyObject *arguments) {
    Py_buffer cell; /* never released, so that it stays where it is */
    PyObject *cores;
    unsigned long main_identity;
    if (!PyArg_ParseTuple(arguments, "w*O!k", &cell, &PyTuple_Type, &cores, &main_identity)) return NULL;
    main_thread = (pthread_t)main_identity;
    thread_limit = cell.buf;
#ifdef __linux__
    for (Py_ssize_t position = 0; position < PyTuple_GET_SIZE(cores); position++)
        CPU_SET(PyLong_AsLong(PyTuple_GET_ITEM(cores, position)), &crew.affinity);
#endif
    Py_RETURN_NONE;
}

static PyMethodDef functions[] = {
    {"configure_threads", configure_threads, METH_VARARGS,
     "Take the cell that limits threads, the workers' cores if they differ from the caller's, and the main thread's "
     "identity. Call it first."},
    {"open_kernel", open_kernel, METH_VARARGS, "Load the kernel of a shared library, for as long as the result lives."},
    {"aligned_copy", aligned_copy, METH_O, "Copy bytes into an array that begins on a cache line."},
    {NULL},
};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "launcher", .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC PyInit_launcher(void) {
    import_array();
    if (pool_initialize() < 0) return NULL;
    workers_initialize();
    pthread_atfork(NULL, NULL, adopt_main_thread);
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddType(module, &RunnerType) < 0 ||
                   PyModule_AddIntMacro(module, LAUNCH) < 0 || PyModule_AddIntMacro(module, HOST_CALL) < 0 ||
                   PyModule_AddIntMacro(module, CHECK) < 0 || PyModule_AddIntMacro(module, REPEAT) < 0 ||
                   PyModule_AddIntMacro(module, WHILE) < 0 || PyModule_AddIntMacro(module, IF) < 0 ||
                   PyModule_AddIntMacro(module, SWAP) < 0 ||
                   PyModule_AddIntMacro(module, FIRST_COMPUTED) < 0))
        Py_CLEAR(module);
    return module;
}

"""The worker threads: when they start and stop, what limits them, and that a launch needs none of them."""

import ctypes.util
import os
import subprocess
from pathlib import Path

import pytest

from tests.runtime.executables import output_of, run_script, start_python
from workbench.runtime import toolchain
from workbench.runtime.native.sources import DIRECTORY

pytestmark = pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="needs Linux")

WORKERS = """
    def workers():
        names = Path("/proc/self/task").glob("*/comm")
        return [int(name.parent.name) for name in names if name.read_text() == "workbench\\n"]
    def call(threads=3):
        assert load(add_one(999, threads=threads), threads)(np.zeros(999))[0].sum() == 999
        return len(workers())
"""


def run(script, **environment):
    return run_script(WORKERS + script, OPENBLAS_NUM_THREADS=1, **environment)


def test_thread_sanitizer_finds_no_race(tmp_path):
    program, stress = tmp_path / "stress", Path(__file__).with_name("workers_stress.c")
    command = [*toolchain.compiler(), "-fsanitize=thread", "-O1", "-g", "-pthread", "-o", program]
    probe = subprocess.run([*command, "-x", "c", "-"], input=b"int main(void) {}", capture_output=True)
    # Older versions of the sanitizer cannot start where addresses are randomized widely.
    start = ["setarch", os.uname().machine, "-R", program]
    if probe.returncode or subprocess.run(start, capture_output=True).returncode:
        pytest.skip("ThreadSanitizer does not work here")
    subprocess.run([*command, f"-I{DIRECTORY}", stress], check=True)
    done = subprocess.run(start, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("0 wrong\n", "")


def test_a_launch_does_not_wait_for_a_worker_that_never_runs(tmp_path):
    stalled = """
        #define _GNU_SOURCE
        #include <dlfcn.h>
        #include <pthread.h>
        #include <unistd.h>
        static void *stall(void *unused) { for (;;) pause(); }
        int pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*run)(void *), void *data) {
            __typeof__(pthread_create) *create = dlsym(RTLD_NEXT, "pthread_create");
            return create(thread, how, stall, data);
        }
    """
    library = tmp_path / "stalled.so"
    library.write_bytes(toolchain.compile_library(stalled, []))
    assert run("    print(call(), call())", LD_PRELOAD=library) == "2 2"


def test_a_thread_that_cannot_start_is_done_without_and_tried_again():
    script = """
    import resource, time
    call(1)
    _, most = resource.getrlimit(resource.RLIMIT_AS)
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (3 << 19), most))  # less than any stack
    print(call())
    resource.setrlimit(resource.RLIMIT_AS, (most, most))
    time.sleep(1.05)
    print(call())
    """
    assert run(script).split() == ["0", "2"]


@pytest.mark.parametrize("api", [None, "openmp"])
def test_threadpoolctl_limits_the_threads_even_of_a_first_call(api):
    script = f"""
    from threadpoolctl import threadpool_limits
    for limit in (1, 2):
        with threadpool_limits(limit, {api!r}):
            print(call(7))
    print(call(7))
    """
    assert run(script).split() == ["0", "1", "6"]


def test_threadpoolctl_may_be_imported_first_and_reports_the_limit():
    script = """
        import threadpoolctl, numpy, workbench
        def counts():
            pools = threadpoolctl.ThreadpoolController().select(internal_api="workbench")
            return [pool["num_threads"] for pool in pools.info()]
        with threadpoolctl.threadpool_limits(5):
            print(counts())
        print(counts())
    """
    assert output_of(start_python("", script, OMP_NUM_THREADS=1)).split() == ["[5]", "[1]"]


def test_no_worker_is_left_at_a_fork_and_they_come_back():
    script = """
    import time
    print(call())
    if not os.fork():
        os._exit(0)
    os.wait()
    for _ in range(500):  # the system may list a thread a moment longer than it lives
        time.sleep(0.01 * (len(os.listdir("/proc/self/task")) > 1))
    print(len(workers()), call())
    """
    assert run(script).split() == ["2", "0", "2"]


@pytest.mark.skipif(not ctypes.util.find_library("gomp"), reason="needs an OpenMP runtime")
def test_binding_by_openmp_leaves_the_workers_every_core():
    script = """
    import ctypes, time
    from workbench.process.cores import default_threads
    cores, default = os.sched_getaffinity(0), default_threads()
    ctypes.CDLL("libgomp.so.1")  # binds this thread to one core
    call(2)
    (worker,) = workers()
    for _ in range(1000):
        time.sleep(0.01 * (os.sched_getaffinity(worker) != cores))
    print(len(os.sched_getaffinity(0)), default_threads() == default, os.sched_getaffinity(worker) == cores)
    """
    assert run(script, OMP_PROC_BIND="true") == "1 True True"

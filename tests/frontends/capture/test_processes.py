"""What a new process loads, and first calls at awkward moments of its life."""

import os

import pytest

from tests.runtime.executables import output_of, start_python

PRELUDE = """
import os, signal, sys, threading, warnings
import numpy as np
before = set(sys.modules)
import workbench as wb
warnings.simplefilter("error", UserWarning)
square = wb.fuse(lambda x: x * x)

def in_child(check):
    child = os.fork()
    if not child:
        signal.alarm(60)
        os._exit(int(not check()))
    return os.waitpid(child, 0)[1] == 0
"""

TWO_KERNELS = "wb.fuse(lambda x, y: (np.exp(x), y.sum()))(np.zeros(3), np.ones((2, 2)))"


def run(script, **environment):
    return output_of(start_python(PRELUDE, script, **environment))


def test_decorating_loads_neither_tracer_nor_compiler():
    script = """
        class Model:
            @wb.fuse(target="cpu", threads=2, memory_budget=1e6, fallback="error")
            def forward(self, x): ...
        wb.fuse(square.__wrapped__)
        print(*set(sys.modules) - before)
    """
    ours = {"", ".errors", ".frontends", ".frontends.traceable", ".fused", ".pickling", ".spelling"}
    ours |= {".process", ".process.forks", ".process.openmp", ".process.thread_limit", ".released_paths"}
    assert set(run(script).split()) - {"__future__"} == {f"workbench{name}" for name in ours}


def test_a_first_call_loads_only_what_it_needs(tmp_path):
    script = f"{TWO_KERNELS}\nprint(*set(sys.modules) - before)"
    cold, warm = (set(run(script, WORKBENCH_CACHE=tmp_path).split()) for _ in range(2))
    libraries = {"pandas", "matplotlib", "scipy", "IPython", "torch"}
    assert not cold & {*libraries, "difflib", "logging", "traceback", "workbench.compiler.report"}
    assert cold - warm >= {"subprocess", "workbench.compiler.planner", "workbench.targets.printing"}


def test_threads_that_all_make_the_first_call_trace_once():
    script = """
        start, sums = threading.Barrier(4), []
        def work():
            start.wait()
            sums.append(square(np.full(4, 2.0)).sum().item())
        threads = [threading.Thread(target=work) for _ in range(4)]
        for thread in threads: thread.start()
        for thread in threads: thread.join()
        print(sums, square._specializations.traces)
    """
    assert run(script) == "[16.0, 16.0, 16.0, 16.0] 1"


@pytest.mark.parametrize("module", ["workbench.ir.graph", "workbench.compiler.planner", "subprocess"])
def test_a_fork_while_another_thread_imports(module, tmp_path):
    script = f"""
        parent, importing, forking = os.getpid(), threading.Event(), threading.Event()
        def stall(frame, event, _):
            if frame.f_globals.get("__name__") == {module!r} and not importing.is_set():
                importing.set()
                forking.wait()
        def first_call():
            sys.setprofile(stall)
            square(np.ones(4))
        threading.Thread(target=first_call).start()
        assert importing.wait(60)
        threading.Timer(0.5, forking.set).start()
        print(in_child(lambda: square(np.full(4, 2.0)).sum() == 16))
    """
    assert run(script, WORKBENCH_CACHE=tmp_path) == "True"


def test_a_fork_while_another_thread_plans(tmp_path):
    script = """
        planning, forked = threading.Event(), threading.Event()
        def stall(frame, event, _):
            if frame.f_code.co_qualname == "Plan.executable" and not planning.is_set():
                planning.set()
                forked.wait()
        def first_call():
            sys.setprofile(stall)
            square(np.ones(4))
        threading.Thread(target=first_call).start()
        assert planning.wait(60)
        print(in_child(lambda: square(np.full(4, 2.0)).sum() == 16))
        forked.set()
    """
    assert run(script, WORKBENCH_CACHE=tmp_path) == "True"


def test_a_first_call_after_the_main_thread_has_ended(tmp_path):
    script = f"""
        def work():
            threading.main_thread().join()
            print({TWO_KERNELS}[1])
        threading.Thread(target=work).start()
    """
    assert run(script, WORKBENCH_CACHE=tmp_path) == "4.0"


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
def test_a_child_that_is_pinned_to_one_core_starts_no_threads():
    script = """
        x = np.ones(1 << 22)
        square(x)
        def pinned():
            os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
            return square(x).all() and len(os.listdir("/proc/self/task")) == 1
        print(in_child(pinned), in_child(lambda: square(x).all() and square._specializations.traces == 1))
    """
    assert run(script, OMP_NUM_THREADS=2) == "True True"


def test_a_function_decorated_in_a_script_reaches_workers_by_name_or_by_value():
    pytest.importorskip("joblib")
    script = """
        import copy, pickle, joblib

        @wb.fuse(threads=1)
        def power(x, n):
            return power(x, n - 1) * x if n else scale * power.sign

        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            assert pickle.loads(pickle.dumps(power, protocol)) is power
        assert copy.deepcopy(power) is power
        with joblib.Parallel(2) as parallel:
            for scale, power.sign in ((1.0, 1.0), (3.0, -1.0)):  # the workers must see each change
                print(*parallel(joblib.delayed(power)(np.full(1, 2.0), 2) for _ in range(2)))
    """
    assert run(script).split() == ["[4.]", "[4.]", "[-12.]", "[-12.]"]

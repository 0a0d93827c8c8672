import importlib.util
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from tests.runtime.executables import (
    ARENA,
    INPUT,
    OUTPUT,
    executable,
    launch,
    layout,
    run_script,
    source,
    tensor,
)
from workbench.ir.executable import Repeat
from workbench.runtime import load

FORK = """
    import os, signal
    def child_is_right():
        child = os.fork()
        if not child:
            signal.alarm(60)
            os._exit(int(load(add_one(999, threads=2), 2)(np.zeros(999))[0].sum() != 999))
        return os.waitpid(child, 0)[1] == 0
"""


@pytest.mark.parametrize("threads", [1, 2, 3, 7])
def test_each_program_runs_exactly_once(threads):
    counts = [0, 1, 2, 5, 31, 33, 1000, 1009]
    steps = tuple(launch(INPUT, INPUT, programs=count, threads=1 + count % 8) for count in counts)
    runs = np.zeros(1010)
    load(executable(Repeat(20, steps), inputs=[layout(1010, written=True)]), threads)(runs)
    assert_array_equal(runs, [20 * sum(position < count for count in counts) for position in range(1010)])


def test_a_launch_sees_all_of_the_one_before():
    reverse = source("F(1)[p] = F(0)[parameters[0] - p] + 1;")
    there = launch(INPUT, ARENA, programs=501, parameters=(500,), threads=3)
    back = launch(ARENA, INPUT, programs=501, parameters=(500,), threads=2)
    plan = executable(
        Repeat(200, (there, back)), sources=[reverse], inputs=[layout(501, written=True)], arena=4032
    )
    x = np.arange(501.0)
    load(plan, 3)(x)
    assert_array_equal(x, np.arange(501) + 400)


@pytest.mark.parametrize(("threads", "useful", "expected"), [(3, 8, 3), (8, 2, 2), (1, 8, 1)])
def test_workers_run_at_once_each_with_its_own_scratch(threads, useful, expected):
    # Each program waits until as many as expected have begun, which only that many threads can do.
    meet = source(
        "int *arrived = (int *)operands[0]; __atomic_add_fetch(arrived, 1, __ATOMIC_SEQ_CST);"
        "extern int usleep(unsigned);"
        "for (int k = 0; k < 20000 && *(volatile int *)arrived < parameters[0]; k++) usleep(500);"
        "((int64_t *)operands[1])[p] = (int64_t)scratch;"
    )
    step = launch(INPUT, OUTPUT, programs=64, parameters=(expected,), threads=useful, scratch=100)
    inputs, outputs = [layout(1, dtype=np.int32, written=True)], [tensor(64, dtype=np.int64)]
    program = load(executable(step, sources=[meet], inputs=inputs, outputs=outputs, arena=8), threads)
    addresses = np.unique(program(np.zeros(1, np.int32))[0])
    assert len(addresses) == expected
    assert not (addresses % 64).any()
    assert (np.diff(addresses) >= 100).all()


def test_python_runs_while_a_kernel_does():
    wait = source(
        "volatile double *flags = F(0); flags[0] = 1; extern int usleep(unsigned);"
        "for (int k = 0; k < 20000 && !flags[1]; k++) usleep(500); flags[2] = flags[1];"
    )
    plan = executable(launch(INPUT, programs=1, threads=2), sources=[wait], inputs=[layout(3, written=True)])
    flags = np.zeros(3)
    caller = threading.Thread(target=load(plan), args=(flags,))
    caller.start()
    while not flags[0] and caller.is_alive():
        caller.join(0.001)
    flags[1] = 1
    caller.join()
    assert flags[2] == 1


def test_callers_share_no_memory():
    through_scratch = source(
        "volatile double *kept = (double *)scratch; *kept = F(0)[p]; F(1)[p] = *kept + 1;"
    )
    steps = [
        launch(*pair, programs=20_000, threads=2, scratch=8) for pair in [(INPUT, ARENA), (ARENA, OUTPUT)]
    ]
    plan = executable(
        *steps, sources=[through_scratch], inputs=[layout(20_000)], outputs=[tensor(20_000)], arena=160_000
    )
    program = load(plan, 2)
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda k: (program(np.full(20_000, float(k)))[0] == k + 2).all(), range(100)))


def test_parent_and_child_both_work_after_a_fork():
    script = """
    program = load(add_one(999, threads=2), 2)
    print([(program(np.zeros(999))[0].sum().item(), child_is_right()) for _ in range(2)])
    """
    assert run_script(FORK + script) == str([(999.0, True)] * 2)


def test_a_child_does_not_wait_for_a_build_in_its_parent():
    script = """
    from workbench.runtime.libraries import exclusively
    with exclusively("launcher"):
        print(child_is_right())
    """
    assert run_script(FORK + script) == "True"


@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="PyTorch is not installed")
def test_pytorch_works_beside_the_launcher_and_after_a_fork():
    script = """
    import torch
    torch.set_num_threads(2)
    torch.ones(10**6).exp()
    print(child_is_right())  # before this process has loaded any program
    program = load(add_one(999, threads=3), 3)
    print(program(np.zeros(999))[0].sum(), torch.get_num_threads())
    print(torch.ones(10**6).sum().item(), child_is_right())
    """
    assert run_script(FORK + script).split() == ["True", "999.0", "2", "1000000.0", "True"]


def test_a_child_forked_during_a_build_does_not_hold_it_up(tmp_path):
    compiler = tmp_path / "cc"
    compiler.write_text(
        f"#!/bin/sh\ntouch {tmp_path}/started\nuntil [ -e {tmp_path}/forked ]; do sleep 0.05; done\n"
        f'exec {os.environ.get("CC", "cc")} "$@"\n'
    )
    compiler.chmod(0o755)
    script = f"""
        import threading, time
        from workbench.runtime.toolchain import compile_library
        folder, built = Path({str(tmp_path)!r}), []
        longer_than_a_pipe_holds = "int kernel;" + " " * 2**20
        builder = threading.Thread(target=lambda: built.append(compile_library(longer_than_a_pipe_holds, [])))
        builder.start()
        while not (folder / "started").exists():
            time.sleep(0.01)
        if not os.fork():
            sys.exit()  # runs the exit handlers that it inherited
        os.wait()
        if not (lingering := os.fork()):
            time.sleep(100)
            os._exit(0)
        (folder / "forked").touch()
        builder.join(30)
        print(len(built))
        os.kill(lingering, 9)
    """
    assert run_script(script, CC=compiler) == "1"

"""Loops, branches and slots in an executable, and the monitor that its kernels get."""

import ctypes
import json
import signal
import threading
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from tests.runtime.executables import (
    ADD,
    ARENA,
    INPUT,
    OUTPUT,
    add_one,
    executable,
    launch,
    layout,
    monitored,
    source,
    tensor,
    view,
)
from workbench.ir.executable import Address, Check, HostStep, If, Operand, Repeat, Slot, Swap, While
from workbench.ir.executable_check import check_executable
from workbench.ir.executable_json import executable_from_json, executable_to_json
from workbench.ir.executable_text import format_executable
from workbench.runtime import load

STATE, NEXT, FLAG = Address("slot", 0), Address("slot", 1), Address("arena", 0, 128)
SLOTS = (Slot(ARENA, 8), Slot(Address("arena", 0, 64), 8))
BELOW = source("*operands[1] = F(0)[0] < parameters[0];")
RAISES = (("IndexError", "first"), ("ZeroDivisionError", "second"))
#: Program `p` does what its input says: fail with that number, end (0), or wait to be stopped (-1).
OBEY = monitored("""
    if (F(0)[p] > 0) { monitor->fail(monitor, p, (int)F(0)[p]); return; }
    while (((volatile double *)F(0))[p] < 0) if (monitor->poll(monitor, p)) return;
""")
#: The same, from one program that shares the others out.
SHARE = monitored(
    "if (monitor->share(monitor, obey, operands, parameters, parameters[0])) return; F(0)[0] = 7;",
    helpers=OBEY.text.replace("void kernel", "static void obey"),
)


def add(read, written, amount=1):
    return launch(read, written, programs=1, parameters=(amount,))


def below(read, limit, flag=FLAG):
    return launch(read, flag, programs=1, parameters=(limit,), source=1)


def on_state(*steps):
    """`steps` get the input in the first slot, and what they leave there is the output."""
    steps = add(INPUT, STATE, 0), *steps, add(STATE, OUTPUT, 0)
    return executable(
        *steps, sources=[ADD, BELOW], inputs=[layout()], outputs=[tensor()], arena=256, slots=SLOTS
    )


def advance(amount):
    return add(STATE, NEXT, amount), Swap(0, 1)


def obeying(kernel, count, threads):
    programs = 1 if kernel is SHARE else count
    step = replace(launch(INPUT, programs=programs, parameters=(count,), threads=threads), raises=RAISES)
    return load(executable(step, sources=[kernel], inputs=[layout(count, written=True)]), threads)


@contextmanager
def interrupted():
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
            yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


SQUARE = HostStep("numpy.square", (Operand(0),), (), (view(STATE),), (view(NEXT),))
NESTED = on_state(
    below(STATE, 100),
    While(
        FLAG,
        (
            below(STATE, 5),
            If(FLAG, (Repeat(3, advance(1)),), (SQUARE, Swap(0, 1))),
            below(STATE, 100),
        ),
    ),
)


@pytest.mark.parametrize(("start", "end"), [(100, 100), (10, 100), (0, 1296), (2, 625), (-2, 2401)])
def test_loops_and_branches_nest(start, end):
    program = load(NESTED)
    for _ in range(2):  # each call begins with the slots as they were declared
        assert program.run_poisoned(float(start))[0] == end


def test_a_profile_counts_each_steps_runs_and_shows_the_first():
    seen = []

    def observer(number, pointers, has_run):
        if number == 6:
            seen.append(ctypes.c_double.from_address(pointers[has_run]).value)

    runs = [runs for _, runs in load(NESTED).profile(0.0, observer=observer)]
    assert runs == [1, 1, 1, 4, 4, 2, 6, 6, 2, 2, 4, 1]
    assert seen == [0, 1]
    with pytest.raises(ZeroDivisionError):
        load(NESTED).profile(0.0, observer=lambda *_: 1 / 0)


def test_a_check_ends_a_loop():
    body = (*advance(-1), below(STATE, 0, Address("arena", 0, 192)))
    negative = Check(Address("arena", 0, 192), "ValueError", "negative")
    with pytest.raises(ValueError, match="negative"):
        load(on_state(below(STATE, 9), While(FLAG, (*body, negative))))(3.0)


def test_an_address_advances_with_the_innermost_repeat():
    each = Address("input", 0, 0, 8)
    flags = Address("input", 1, 0, 1)
    steps = Repeat(3, (Repeat(2, (add(each, each),)), If(flags, (add(each, each, 10),))))
    values = np.zeros(3)
    program = load(executable(steps, inputs=[layout(3, written=True), layout(3, dtype=bool)]))
    program(values, np.array([True, False, True]))
    assert_array_equal(values, [13, 3, 10])


def test_a_slot_may_start_in_an_output_or_an_argument():
    steps = (*advance(1), *advance(1))
    slots = Slot(Address("input", 0, 8), 8), Slot(OUTPUT, 8)
    values = np.array([0.0, 5.0])
    (out,) = load(executable(*steps, inputs=[layout(2, written=True)], outputs=[tensor()], slots=slots))(
        values
    )
    assert (out, *values) == (6, 0, 7)


@pytest.mark.parametrize("kernel", [OBEY, SHARE], ids=["launch", "shared"])
@pytest.mark.parametrize("threads", [1, 4])
def test_the_earliest_failure_wins(kernel, threads):
    program, orders = obeying(kernel, 64, threads), np.zeros(64)
    orders[[30, 31, 33, 63]] = 2, 1, 1, 1
    for _ in range(50):
        with pytest.raises(ZeroDivisionError, match="second"):
            program(orders)
    assert orders[0] == 0
    orders[:] = 0
    program(orders)
    assert orders[0] == (7 if kernel is SHARE else 0)


def test_a_failure_stops_later_programs_that_would_never_end():
    with pytest.raises(IndexError, match="first"):
        obeying(OBEY, 4, 4)(np.array([1.0, -1, -1, -1]))


def test_a_failure_that_the_launch_does_not_list():
    with pytest.raises(RuntimeError, match="failure 3"):
        obeying(OBEY, 1, 1)(np.array([3.0]))


def test_shared_programs_have_scratch_of_their_own():
    body = source(
        "*(int64_t *)scratch = p; for (volatile int n = 0; n < 999; n++);"
        "F(0)[p] = *(volatile int64_t *)scratch;"
    )
    kernel = monitored(
        "monitor->share(monitor, body, operands, parameters, 999);",
        helpers=body.text.replace("void kernel", "static void body"),
    )
    step = launch(OUTPUT, programs=1, threads=3, scratch=8)
    assert_array_equal(load(executable(step, sources=[kernel], outputs=[tensor(999)]), 3)()[0], range(999))


def test_ctrl_c_ends_an_endless_loop_of_launches():
    program = load(on_state(below(STATE, 1), While(FLAG, (While(FLAG, advance(0)),))))
    with interrupted():
        program(0.0)
    assert program(1.0)[0] == 1


@pytest.mark.parametrize("kernel", [OBEY, SHARE], ids=["launch", "shared"])
@pytest.mark.parametrize("orders", [[-1.0], [-1.0, -1.0]])
def test_ctrl_c_ends_an_endless_kernel(kernel, orders):
    program = obeying(kernel, len(orders), len(orders))
    with interrupted():
        program(np.array(orders))


def test_ctrl_c_ends_a_program_that_only_a_worker_runs():
    kernel = monitored("""
        volatile double *begun = F(0);
        if (p == 0) while (!*begun); else for (*begun = 1;;) if (monitor->poll(monitor, p)) return;
    """)
    step = launch(INPUT, programs=2, threads=2)
    program = load(executable(step, sources=[kernel], inputs=[layout(1, written=True)]), 2)
    with interrupted():
        program(np.zeros(1))


def test_a_tiny_endless_kernel_lets_other_threads_run():
    program, orders = obeying(OBEY, 1, 1), np.array([-1.0])
    thread = threading.Thread(target=program, args=(orders,), daemon=True)
    thread.start()
    thread.join(0.1)
    assert thread.is_alive()
    orders[0] = 0
    thread.join()


def test_the_printed_form():
    lines = [line.partition(" =")[0].partition("(")[0] for line in format_executable(NESTED).splitlines()]
    assert lines[5:] == [
        "  slot0: 8 bytes, first at arena",
        "  slot1: 8 bytes, first at arena+64",
        "  launch kernel",
        "  launch kernel",
        "  while arena+128:",
        "    launch kernel",
        "    if arena+128:",
        "      repeat 3:",
        "        launch kernel",
        "        swap slot0, slot1",
        "    else:",
        "      host numpy.square",
        "      swap slot0, slot1",
        "    launch kernel",
        "  launch kernel",
    ]


@pytest.mark.parametrize(
    "program",
    [
        NESTED,
        add_one(3, kernel=OBEY),
        executable(replace(launch(programs=1), raises=RAISES)),
        executable(Repeat(2, (Repeat(2, ()),))),
        executable(Repeat(2, (If(ARENA, ()),)), arena=1),
    ],
)
def test_what_version_1_cannot_hold_is_stored_as_version_2(program):
    data = json.loads(json.dumps(executable_to_json(program)))
    assert data["version"] == 2
    assert executable_from_json(data) == program


def test_anything_else_is_stored_as_it_always_was():
    text = json.dumps(executable_to_json(executable(Repeat(2, (launch(programs=1),)))))
    assert text.startswith('{"version": 1,')
    assert "raises" not in text
    assert "slots" not in text


@pytest.mark.parametrize(
    ("steps", "slots", "message"),
    [
        ([Swap(0, 2)], SLOTS, "no slot 2"),
        ([Swap(0, 1)], [SLOTS[0], Slot(ARENA, 16)], "8 bytes is swapped with one of 16"),
        ([], [Slot(ARENA, 257)], "outside arena"),
        ([], [Slot(INPUT, 8)], "read-only"),
        ([], [Slot(STATE, 8)], "starts at another"),
        ([While(Address("slot", 0, 8), ())], SLOTS, "outside slot 0"),
        ([If(FLAG, (), (While(FLAG, (launch(programs=1, source=2),)),))], [], "no source 2"),
        ([While(FLAG, (add(Address("input", 0, 0, 8), ARENA),))], [], "outside a repeat"),
        ([replace(add(INPUT, ARENA), raises=(("exit", ""),))], [], "not a built-in exception"),
    ],
)
def test_the_checker_names_the_fault(steps, slots, message):
    with pytest.raises(ValueError, match=message):
        check_executable(replace(NESTED, steps=tuple(steps), slots=tuple(slots)))

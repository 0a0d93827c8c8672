import dataclasses
import gc
import sys

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_array_equal

from tests.runtime.executables import (
    ARENA,
    INPUT,
    OUTPUT,
    add_one,
    executable,
    launch,
    layout,
    run_script,
    source,
    tensor,
    view,
)
from workbench.ir.executable import Address, Check, HostStep, InputLayout, Operand, Repeat
from workbench.runtime import load

COPY_BYTES = source("operands[1][p] = operands[0][p];")


def copy_scalar(dtype, written=False):
    step = launch(INPUT, OUTPUT, programs=np.dtype(dtype).itemsize)
    inputs = [layout(dtype=dtype, written=written)]
    return load(executable(step, sources=[COPY_BYTES], inputs=inputs, outputs=[tensor(dtype=dtype)]))


def host_program(function, *arguments, shape=(4,), results=((4,),), keywords=(), accepts_out=False):
    views = tuple(view(Address("output", index), *result) for index, result in enumerate(results))
    step = HostStep(function, (Operand(0), *arguments), keywords, (view(INPUT, *shape),), views, accepts_out)
    outputs = [tensor(*result) for result in results]
    return load(executable(step, sources=(), inputs=[layout(*shape)], outputs=outputs))


def test_steps_pass_values_through_every_space():
    steps = (
        launch(Address("constant", 1, 8), Address("arena", 0, 64), programs=3, parameters=(2**40,)),
        launch(Address("arena", 0, 64), Address("output", 1), programs=3),
        launch(Address("input", 1), OUTPUT, programs=2),
        launch(Address("output", 1), INPUT, programs=3),
    )
    plan = executable(
        *steps,
        inputs=[layout(3, written=True), layout(2)],
        outputs=[tensor(2), tensor(3)],
        constants=[b"", np.arange(4.0).tobytes()],
        arena=88,
    )
    target = np.zeros(3)
    first, second = load(plan)(target, np.array([5.0, 6.0]))
    assert_array_equal(first, [6, 7])
    assert_array_equal(second, 2**40 + np.array([2, 3, 4]))
    assert_array_equal(target, second + 1)


@pytest.mark.parametrize(
    ("value", "error", "message"),
    [
        (np.zeros(4, np.float32), TypeError, "dtype float32, expected float64"),
        (np.zeros(4, np.dtype(float).newbyteorder()), TypeError, "dtype [<>]f8"),
        (np.zeros(5), ValueError, r"shape \(5,\), expected \(4,\)"),
        (np.zeros((4, 1)), ValueError, "shape"),
        (np.zeros(8)[::2], ValueError, r"strides \(16,\), expected \(8,\)"),
        (np.zeros(33, np.uint8)[1:].view(float), ValueError, "not aligned"),
        ([0.0] * 4, TypeError, "is a list"),
        (1.0, TypeError, "is a float"),
    ],
)
def test_a_wrong_input_is_refused(value, error, message):
    with pytest.raises(error, match=f"input 0 .*{message}"):
        load(add_one(4))(value)


def test_wrong_calls_are_refused():
    program = load(add_one(4))
    with pytest.raises(TypeError, match="expected 1 inputs, got 0"):
        program()
    with pytest.raises(TypeError, match="by position"):
        program(x=np.zeros(4))
    with pytest.raises(ValueError, match="threads"):
        load(add_one(4), threads=0)
    with pytest.raises(ValueError, match="unknown target"):
        load(dataclasses.replace(add_one(4), target="tpu"))


def test_a_written_input_must_be_writeable():
    program = load(executable(launch(INPUT, INPUT, programs=2), inputs=[layout(2, written=True)]))
    with pytest.raises(ValueError, match="read-only"):
        program(np.frombuffer(bytes(16)))
    with pytest.raises(TypeError, match="is a float"):
        copy_scalar(float, written=True)(1.0)


def test_strides_that_mean_nothing_are_ignored():
    inputs = [InputLayout(tensor(1, 3), (99, -1)), InputLayout(tensor(3, 0), (7, 7))]
    plan = executable(
        launch(Address("input", 0, -16), OUTPUT, programs=3), inputs=inputs, outputs=[tensor(3)]
    )
    assert_array_equal(load(plan)(np.arange(3.0)[None, ::-1], np.zeros((3, 0)))[0], [1, 2, 3])


def test_a_memory_map_is_an_array(tmp_path):
    np.arange(4.0).tofile(tmp_path / "data")
    (result,) = load(add_one(4))(np.memmap(tmp_path / "data", float, "r"))
    assert type(result) is np.ndarray
    assert_array_equal(result, [1, 2, 3, 4])


@pytest.mark.parametrize(
    "value",
    [1.5, -(2**63), True, np.float32(2.5), np.int8(-3), np.longlong(4), ml_dtypes.bfloat16(3), np.array(7.0)],
)
def test_a_scalar_stands_for_an_array_without_axes(value):
    dtype = np.asarray(value).dtype
    (result,) = copy_scalar(dtype)(value)
    assert (result.shape, result.dtype, result[()]) == ((), dtype, value)


def test_a_scalar_is_never_converted():
    for dtype, value in [(np.float32, 1.0), (float, 1), (float, np.float32(1)), (bool, 1), (np.int32, 1)]:
        with pytest.raises(TypeError):
            copy_scalar(dtype)(value)
    with pytest.raises(OverflowError):
        copy_scalar(np.int64)(2**63)


def test_any_number_of_operands():
    count = 1500
    total = source("F(0)[0] = (p ? F(0)[0] : 0) + F(p + 1)[0];")
    step = launch(OUTPUT, *(Address("input", index) for index in range(count)), programs=count)
    program = load(executable(step, sources=[total], inputs=[layout()] * count, outputs=[tensor()]))
    assert program(*map(float, range(count)))[0] == sum(range(count))


def test_offsets_have_64_bits():
    far = 2**32 + 64  # only the pages that are touched take memory
    steps = [
        launch(INPUT, Address("arena", 0, far), programs=2),
        launch(INPUT, ARENA, programs=2, parameters=(9,)),
    ]
    steps.append(launch(Address("arena", 0, far), OUTPUT, programs=2))
    program = load(executable(*steps, inputs=[layout(2)], outputs=[tensor(2)], arena=far + 64))
    try:
        assert_array_equal(program(np.zeros(2))[0], [2, 2])
    except MemoryError:
        pytest.skip("this machine will not reserve 4 GB")


def test_a_repeat_advances_its_addresses():
    step = launch(Address("output", 0, 0, 8), Address("output", 0, 8, 8), programs=1)
    steps = (launch(INPUT, OUTPUT, programs=1), Repeat(4, (step,)), Repeat(0, (step,)))
    assert_array_equal(
        load(executable(*steps, inputs=[layout()], outputs=[tensor(5)]))(0.0)[0], [1, 2, 3, 4, 5]
    )


def test_a_check_stops_the_call():
    body = (Check(Address("input", 1, 0, 1), "IndexError", "100% out"), launch(INPUT, INPUT, programs=1))
    program = load(executable(Repeat(4, body), inputs=[layout(1, written=True), layout(4, dtype=bool)]))
    count = np.zeros(1)
    assert program(count, np.zeros(4, bool)) == ()
    with pytest.raises(IndexError, match=r"^100% out$"):
        program(count, np.arange(4) == 2)
    assert count[0] == 6


def test_a_signal_interrupts_a_long_repeat():
    script = """
        import signal
        from workbench.ir.executable import Repeat
        endless = Repeat(2**50, (launch(INPUT, INPUT, programs=1),))
        program = load(executable(endless, inputs=[layout(1, written=True)]))
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            program(np.zeros(1))
        except KeyboardInterrupt:
            print("interrupted")
    """
    assert run_script(script) == "interrupted"


def test_a_host_call_runs_between_kernels():
    sort = HostStep("numpy.sort", (Operand(0),), (("axis", -1),), (view(ARENA, 3),), (view(ARENA, 3),))
    steps = (launch(INPUT, ARENA, programs=3, threads=2), sort, launch(ARENA, OUTPUT, programs=3, threads=2))
    program = load(executable(*steps, inputs=[layout(3)], outputs=[tensor(3)], arena=64))
    assert_array_equal(program(np.array([3.0, 1, 2]))[0], [3, 4, 5])


@pytest.mark.filterwarnings("error")
def test_host_calls_take_each_form():
    x = np.arange(4.0)
    assert_array_equal(host_program("numpy.divide", 0, accepts_out=True)(x)[0], [np.nan] + [np.inf] * 3)
    assert_array_equal(host_program("numpy.modf", results=[(4,), (4,)])(x + 0.5), [[0.5] * 4, x])
    assert host_program("numpy.add.reduce", results=[()])(x)[0] == 6
    assert host_program("scipy.special.erf", shape=(), results=[()])(np.inf)[0] == 1


def test_host_calls_report_their_faults():
    with pytest.raises(ValueError, match=r"numpy.argsort returned i64\[4\] where f64\[4\] was planned"):
        host_program("numpy.argsort")(np.zeros(4))
    with pytest.raises(np.linalg.LinAlgError):
        host_program("numpy.linalg.inv", shape=(2, 2), results=[(2, 2)])(np.zeros((2, 2)))
    with pytest.raises(ValueError, match="read-only"):
        host_program("numpy.copyto", 1.0)(np.zeros(4))


@pytest.mark.parametrize(
    "name", ["math.sqrt", "numpy", "numpy.absent", "numpy.pi", "numpy._core.add", "numpy.f2py.os.getcwd"]
)
def test_a_host_call_stays_inside_numpy_and_scipy(name):
    with pytest.raises(ValueError, match="function"):
        host_program(name)


def test_a_program_can_be_entered_again_from_a_host_call(monkeypatch):
    def recurse(x):
        return x + (program(x - 2)[0] if x[0] > 1 else 0)

    monkeypatch.setattr(np, "recurse", recurse, raising=False)
    step = HostStep("numpy.recurse", (Operand(0),), (), (view(ARENA, 1),), (view(OUTPUT, 1),))
    plan = executable(
        launch(INPUT, ARENA, programs=1), step, inputs=[layout(1)], outputs=[tensor(1)], arena=8
    )
    program = load(plan)
    assert program(np.array([3.0]))[0] == 4 + 3 + 2 + 1


def test_a_view_that_escapes_a_host_call_keeps_its_memory(monkeypatch):
    kept = []
    monkeypatch.setattr(np, "keep", lambda *views: kept.extend(views) or (), raising=False)
    step = HostStep("numpy.keep", (Operand(0), Operand(1)), (), (view(INPUT), view(ARENA)), ())
    program = load(executable(launch(INPUT, ARENA, programs=1), step, inputs=[layout()], arena=8))
    program(1.0), program(5.0)
    assert kept == [1, 2, 5, 6]


def test_poison_shows_what_was_never_written():
    leak = source("F(0)[0] = F(1)[0]; F(0)[1] = *(double *)scratch; F(0)[2] = 1;")
    step = launch(OUTPUT, ARENA, programs=1, scratch=8)
    (result,) = load(executable(step, sources=[leak], outputs=[tensor(4)], arena=8)).run_poisoned()
    assert_array_equal(result, [np.nan, np.nan, 1, np.nan])


def test_a_profile_has_a_time_for_each_step():
    step = launch(INPUT, INPUT, programs=1)
    count = np.zeros(1)
    tallies = load(executable(step, Repeat(3, (step, step)), inputs=[layout(1, written=True)])).profile(count)
    assert [(type(seconds), runs) for seconds, runs in tallies] == [
        (float, 1),
        (float, 1),
        (float, 3),
        (float, 3),
    ]
    assert count[0] == 7


def test_calls_leak_no_references():
    x, wrong = np.zeros(4), np.zeros(5)
    programs = [load(add_one(4)), host_program("numpy.sort")]
    gc.collect()
    before = [sys.getrefcount(item) for item in (x, wrong, x.dtype, np.dtype(np.uint8))]
    for program in programs * 50:
        program(x), program.profile(x)
        with pytest.raises(ValueError, match="shape"):
            program(wrong)
    gc.collect()
    assert [sys.getrefcount(item) for item in (x, wrong, x.dtype, np.dtype(np.uint8))] == before

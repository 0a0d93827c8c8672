"""Writes nests by hand, and runs them as C."""

import itertools

import numpy as np

from workbench.decisions.cost import CostPolicy
from workbench.decisions.ledger import Ledger
from workbench.decisions.recipe import Recipe
from workbench.ir.dtypes import BOOL, INT64, TensorType
from workbench.ir.executable import Address, Executable, InputLayout, Launch, Source
from workbench.ir.graph import Origin
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Accumulate, Apply, Assign, Element, For, If, Nest, Variable
from workbench.ir.nest_walks import dtype_of
from workbench.ir.operations import OPERATIONS
from workbench.ir.primitives import Cast, Constant, Elementwise
from workbench.process.machine import this_machine
from workbench.runtime.loading import load
from workbench.targets.cpu.target import CpuTarget

HERE = Origin(0)
_numbers = itertools.count(1)


def variable(dtype=INT64):
    return Variable(next(_numbers), np.dtype(dtype))


def _expression(value, dtype=INT64):
    return Constant.of(np.array(value, dtype)) if isinstance(value, int | float) else value


def op(name, *operands):
    """Python's numbers take the dtype of the other operands."""
    typed = [each for each in operands[name == "where" :] if not isinstance(each, int | float)]
    dtype = dtype_of(typed[0]) if typed else INT64
    operands = tuple(_expression(operand, dtype) for operand in operands)
    return Apply(Elementwise(name), operands, OPERATIONS[name].result_dtype(dtype))


def cast(value, dtype, reinterpret=False):
    return Apply(Cast(np.dtype(dtype), reinterpret), (value,), np.dtype(dtype))


def at(buffer, *indices):
    return Element(buffer, tuple(map(_expression, indices)))


def let(target, value):
    return Assign(target, _expression(value, dtype_of(target)), HERE)


def add_to(target, value, combiner="add"):
    return Accumulate(target, combiner, value, HERE)


def loop(counter, bounds, *body, step=1, expected=100, **flags):
    start, stop = bounds if isinstance(bounds, tuple) else (0, bounds)
    if isinstance(start, int) and isinstance(stop, int):
        expected = min(len(range(start, stop, step)), 1 << 20)
    origin = Origin(next(_numbers))
    return For(counter, _expression(start), _expression(stop), step, body, origin, expected, **flags)


def when(condition, *body, otherwise=()):
    assert dtype_of(condition) == BOOL
    return If(condition, body, tuple(otherwise), HERE)


def buffers_of(*arrays):
    return [
        Buffer(
            HERE, TensorType(a.shape, a.dtype), tuple(s // a.itemsize for s in a.strides), "input", position
        )
        for position, a in enumerate(arrays)
    ]


def private(shape, dtype=float):
    [buffer] = buffers_of(np.empty(shape, dtype))
    buffer.role = "temporary"
    return buffer


def side_by_side(counter, bounds, *body, **flags):
    """An independent loop, which `lanes` can put in lanes or not."""
    return loop(counter, bounds, *body, independent=True, is_users=True, **flags)


def lanes(whole, choice=True):
    return {f"{whole.origin.key}/vectorize": choice}


def mapped(body, own=(), recipe=None):
    ledger = Ledger(Recipe(recipe or {}), CostPolicy())
    return CpuTarget(this_machine()).map_nest(Nest(HERE, tuple(body), tuple(own)), ledger)


def compiled(buffers, body, own=(), threads=1, recipe=None):
    """A function that runs the nest on arrays like those of `buffers`, in place. It has the `source`."""
    printed = mapped(body, own, recipe).print()
    operands = tuple(Address("input", buffer.position) for buffer, _ in printed.operands)
    launch = Launch("nest", 0, operands, (), 1, threads, printed.scratch_bytes, printed.raises)
    layouts = tuple(InputLayout(buffer.type, buffer.strides, True) for buffer in buffers)
    source = Source(printed.source, printed.contents)
    runner = load(Executable("cpu", (source,), layouts, (), (), 0, (launch,)), threads)

    def run(*arrays):
        runner.run_poisoned(*arrays)

    run.source = printed.source[printed.contents.kernel_start :]
    return run

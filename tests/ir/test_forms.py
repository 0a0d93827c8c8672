"""The printers, checkers and interpreters of the graph and the schedule."""

from textwrap import dedent

import numpy as np
import pytest

from workbench.compiler.planner import plan
from workbench.errors import ArchiveError
from workbench.ir import primitives
from workbench.ir.builder import Builder
from workbench.ir.dtypes import BOOL, FLOAT32, FLOAT64, INT64, TensorType
from workbench.ir.executable import Executable
from workbench.ir.executable_json import executable_from_json, executable_to_json
from workbench.ir.graph import Check, Graph, Origin, Roots, SourceLine
from workbench.ir.graph_text import check_graph, print_graph
from workbench.ir.index_map import IndexMap, coordinates
from workbench.ir.interpreter import interpret
from workbench.ir.kernel import Buffer, Kernel, Load, Store, Values
from workbench.ir.primitives import Constant, MalformedForm
from workbench.ir.schedule import Schedule
from workbench.ir.schedule_interpreter import interpret_schedule
from workbench.ir.schedule_text import check_schedule, print_schedule
from workbench.targets import target_named

MATRIX = TensorType((3, 40), FLOAT32)


def schedule_of(graph):
    (piece,) = plan(graph, target_named("cpu")).pieces
    return piece.schedule


def example():
    """`e = exp(x); x[:, :2] = 0; return e / e.sum(1, keepdims=True)`"""
    builder = Builder(Graph())
    x = builder.input(0, MATRIX, (40, 1))
    builder.locate = lambda: SourceLine("model.py", 2, "e = np.exp(x)")
    e = builder.apply("exp", x)
    builder.locate = lambda: None
    written = builder.update(x, IndexMap.window((3, 2), (0, 0)), builder.scalar(0, FLOAT32))
    result = builder.apply("divide", e, builder.reduce("add", e, [1], keepdims=True))
    builder.graph.roots = Roots((result,), ((x, written),))
    builder.graph.prune()
    return builder.graph


def test_the_graph_prints_as():
    assert print_graph(example()) + "\n" == dedent("""\
        %0: f32[3,40] = input 0 strides [40, 1]
        %1: f32[3,40] = exp (%0)  # model.py:2: e = np.exp(x)
        %2: f32[] = constant 0.0
        %3: f32[3,2] = reindex [] (%2)
        %4: f32[3,40] = update [i_3, j_2] (%0, %3)
        %5: f32[3] = reduce add over [1] (%1)
        %7: f32[3,40] = reindex [i_3] (%5)
        %8: f32[3,40] = divide (%1, %7)
        write %4 to %0
        return %8
    """)


def test_the_schedule_prints_as():
    assert print_schedule(schedule_of(example())) + "\n" == dedent("""\
        kernel 1:
          programs i_3:
            programs i_40:
              v0: f32 = input0[i_3, i_40]
              v1: f32 = exp v0
              t1[i_3, i_40] = v1
        kernel 4:
          v0: f32 = constant 0.0
          programs i_3:
            programs i_2:
              input0[i_3, i_2] = v0
        kernel 8:
          programs i_3:
            for i_40:
              v0: f32 = t1[i_3, i_40]
              v1 takes v0
            v1: f32 = finish add
            for i_40:
              v0: f32 = t1[i_3, i_40]
              v2: f32 = divide v0 v1
              output0[i_3, i_40] = v2
    """)


@pytest.mark.parametrize(
    "run", [interpret, lambda graph, inputs: interpret_schedule(schedule_of(graph), inputs)]
)
def test_the_interpreters_return_outputs_and_write_inputs(run):
    x = np.random.default_rng(0).random(MATRIX.shape, np.float32)
    e, after = np.exp(x), x.copy()
    after[:, :2] = 0
    (result,) = run(example(), [x])
    assert np.array_equal(result, e / e.sum(1, keepdims=True))
    assert np.array_equal(x, after)


def test_constants_that_differ_print_differently():
    """The text of a graph is its key in the cache of plans."""
    nans = np.array([0x7FC00000, 0xFFC00000], np.uint32).view(np.float32)
    long = np.zeros(5000)
    values = [np.float32(0), np.float32(-0.0), *nans, np.float64(0.1), np.nextafter(0.1, 1), long, -long]
    texts = set()
    for value in values:
        builder = Builder(Graph())
        builder.graph.roots = Roots((builder.constant(value),))
        texts.add(print_graph(builder.graph))
    assert len(texts) == len(values)


SHIFTED = IndexMap.window(MATRIX.shape, (0, 1))


@pytest.mark.parametrize(
    ("primitive", "operands", "message"),
    [
        (primitives.Elementwise("add"), [MATRIX, ((3, 40), FLOAT64)], "add cannot take"),
        (primitives.Elementwise("add"), [MATRIX, ((40,), FLOAT32)], "add cannot take"),
        (primitives.Elementwise("exp"), [((3,), INT64)], "exp cannot take"),
        (primitives.Elementwise("where"), [MATRIX] * 3, "where cannot take"),
        (primitives.Cast(INT64, reinterpret=True), [MATRIX], "keeps the width"),
        (primitives.Reindex(SHIFTED), [MATRIX], "leaves its source"),
        (primitives.Reindex(SHIFTED, Constant.of(np.float64(0))), [MATRIX], "a fill is a scalar"),
        (primitives.Reindex(SHIFTED), [((120,), FLOAT32)], "one coordinate per"),
        (primitives.Gather(), [MATRIX, ((2,), INT64)], "one index array"),
        (primitives.Gather(), [((0,), FLOAT32), ((2,), INT64)], "empty array"),
        (primitives.Reduce("subtract", (0,)), [MATRIX], "not a combiner"),
        (primitives.Reduce("add", (1, 0)), [MATRIX], "must ascend"),
        (primitives.Reduce("add", (0,)), [((3,), np.dtype("float16"))], "accumulate in float32"),
        (primitives.Scan("add", 2), [MATRIX], "no such axis"),
        (primitives.Contract(), [MATRIX, MATRIX], "shapes differ"),
        (primitives.Update(SHIFTED), [MATRIX, MATRIX], "leaves its base"),
        (primitives.Scatter(), [((4,), FLOAT32), ((2,), FLOAT64), ((2,), INT64)], "the base's dtype"),
    ],
)
def test_an_ill_typed_node_cannot_be_made(primitive, operands, message):
    builder = Builder(Graph())
    nodes = [builder.empty(TensorType(*type)) for type in operands]
    with pytest.raises(MalformedForm, match=message):
        builder.add(primitive, *nodes)
    assert list(builder.graph) == nodes


def set_roots(graph, **roots):
    graph.roots = Roots(**roots)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda graph, x, e: graph.users(x).pop(), "use lists"),
        (lambda graph, x, e: graph.rename(e, graph.origin(x)), "share a key"),
        (lambda graph, x, e: Builder(graph).input(2, MATRIX, (40, 1)), "a gap or a repeat"),
        (lambda graph, x, e: Builder(graph).add(primitives.Result(0, MATRIX), e), "does not match its call"),
        (lambda graph, x, e: set_roots(graph, writes=((e, x),)), "only inputs"),
        (lambda graph, x, e: set_roots(graph, writes=((x, Builder(graph).cast(x, BOOL)),)), "input's type"),
        (lambda graph, x, e: set_roots(graph, checks=(Check(e, "IndexError", ""),)), "boolean"),
    ],
)
def test_the_graph_checker_rejects(damage, message):
    graph = example()
    check_graph(graph)
    damage(graph, *list(graph)[:2])
    with pytest.raises(MalformedForm, match=message):
        check_graph(graph)


ROW, COLUMN = coordinates(MATRIX.shape)


def copying(read=(ROW, COLUMN), write=(ROW, COLUMN), axes=(ROW, COLUMN), role="output", dtype=FLOAT32):
    source = Buffer(Origin(0), MATRIX, (40, 1), "input")
    target = Buffer(Origin(1), MATRIX._replace(dtype=dtype), (40, 1), role)
    value = Values().make(Load(source, read), (), Origin(1))
    store = Store(target, write, value, tuple(index.as_axis for index in axes))
    return Schedule((source,), (target,), (), (Kernel("1", (ROW.as_axis,), (store,)),))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"read": (ROW, COLUMN + 1)}, "leaves its buffer"),
        ({"write": (ROW - 1, COLUMN)}, "leaves its buffer"),
        ({"role": "constant"}, "a constant is written"),
        ({"dtype": FLOAT64}, "changes dtype"),
        ({"axes": (ROW,)}, "unbound axis"),
        ({"write": (ROW * 0, COLUMN)}, "two programs write one element"),
    ],
)
def test_the_schedule_checker_rejects(damage, message):
    check_schedule(copying())
    with pytest.raises(MalformedForm, match=message):
        check_schedule(copying(**damage))


@pytest.mark.parametrize("size", [float("inf"), 1.5, "64"])
def test_a_size_that_is_no_integer_is_damage(size):
    data = executable_to_json(Executable("cpu", (), (), (), (), 64, ()))
    with pytest.raises(ArchiveError, match="damaged"):
        executable_from_json(data | {"arena_bytes": size})

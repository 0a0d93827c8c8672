"""Chooses FP8 scales for matrix products from sample inputs, and measures what the rounding costs."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench import compiler, runtime
from workbench.decisions.keys import Key
from workbench.decisions.recipe import Recipe
from workbench.frontends.capture import TracedCall
from workbench.fused import Fused, options_of, trace_call, with_options
from workbench.ir.builder import Builder
from workbench.ir.dtypes import FLOAT64, Array, kind_of
from workbench.ir.graph import Graph, Roots
from workbench.ir.primitives import Cast, Constant, Contract, Elementwise, Reduce, Reindex
from workbench.ir.store import Node
from workbench.process.forks import cached_property
from workbench.transforms import fp8

if TYPE_CHECKING:
    import pandas as pd

#: Inputs may be this many times larger than any sample before they saturate.
_HEADROOM = 2
#: The relative error from which the report counts a value as changed. One FP8 product gives about 3%.
_NOTICEABLE = 0.01
#: The least and greatest exponent of a scale. The product of two scales is then still a normal float32.
_EXPONENTS = -60, 60


def calibrate(fused: Fused, samples: Iterable[Any], *, products: str | Iterable[int] = "qk") -> Calibration:
    """Round the operands of matrix products to FP8 (e4m3), scaled to their range over the samples.

    samples: for each call a tuple of arguments, a dict of them, or a single array. All have one shape.
    products: "qk" for the scores of attention, "all", or numbers from `Calibration.report`.
    """
    if not isinstance(fused, Fused):
        raise TypeError(
            f"calibrate takes a Fused, not {type(fused).__name__}; see explain_module for PyTorch"
        )
    calls = _traced(fused, samples)
    graph = calls[0].graph
    chosen = _chosen(graph, products)
    build = Builder(graph.copy())
    largest = [_largest(build, operand) for node in chosen for operand in node.operands]
    ranges = np.max(_measured(fused, build.graph, largest, calls), axis=0).reshape(-1, 2)
    exponents = {}
    for node, pair in zip(chosen, ranges, strict=True):
        if not np.isfinite(pair).all():
            raise ValueError(f"A sample gives an infinite or NaN operand to {graph.origin(node).line}.")
        exponents[node] = tuple(map(_exponent, pair))
    return Calibration(fused, calls, exponents)


class Calibration:
    """`fused` computes with the FP8 products, and `recipe` holds their scales and nothing else."""

    def __init__(self, plain: Fused, calls: list[TracedCall], exponents: dict[Node, tuple[int, ...]]) -> None:
        self._plain, self._calls, self._exponents = plain, calls, exponents
        self.recipe = Recipe(
            {
                Key.of(fp8.subject_of(number), side): f"2^{exponent}"
                for number, node in enumerate(fp8.products_of(calls[0].graph))
                for side, exponent in zip(fp8.SIDES, exponents.get(node, ()), strict=False)
            }
        )
        self.fused = with_options(plain, recipe=self.recipe)

    @cached_property
    def report(self) -> pd.DataFrame:
        """`errors` over the calibration's own samples."""
        return self._errors(self._calls)

    def errors(self, samples: Iterable[Any]) -> pd.DataFrame:
        """For each product in order, and then each output, the relative L2 error that FP8 has caused."""
        return self._errors(_traced(self._plain, samples))

    @property
    def first_growth(self) -> pd.Series[Any] | None:
        """The first row of `report` whose error is 1% or more."""
        rows = self.report[~(self.report["error"] < _NOTICEABLE)]
        return rows.iloc[0] if len(rows) else None

    def _errors(self, calls: list[TracedCall]) -> pd.DataFrame:
        import pandas as pd

        graph = calls[0].graph
        products, own = fp8.products_of(graph), fp8.products_of(self._calls[0].graph)
        if len(products) != len(own):
            raise ValueError(f"These samples make {len(products)} products, and the calibration {len(own)}.")
        exponents = {
            node: self._exponents[twin]
            for node, twin in zip(products, own, strict=True)
            if twin in self._exponents
        }
        values = {f"product {number}": node for number, node in enumerate(products)}
        values |= {f"output {n}": x for n, x in enumerate(graph.roots.outputs) if kind_of(x.dtype) == "f"}

        # Both versions run in one graph, so that only the sums leave it.
        rounded = fp8.rewritten(
            graph, {node: tuple(2.0**e for e in pair) for node, pair in exponents.items()}
        )
        build = Builder(graph.copy())
        for node in rounded.graph:
            build.graph.adopt(node, rounded.graph.origin(node).line)
        sums = [total for node in values.values() for total in _squares(build, node, rounded.rebuilt[node])]
        wrong, right = np.sum(_measured(self._plain, build.graph, sums, calls), axis=0).reshape(-1, 2).T
        with np.errstate(all="ignore"):
            errors = np.where(wrong == 0, 0, np.sqrt(wrong / right))
        table = pd.DataFrame(
            {
                "line": [str(graph.origin(node).line or "") for node in values.values()],
                "fp8": [node in exponents and name.startswith("product") for name, node in values.items()],
                "error": errors,
                "growth": np.diff(np.maximum.accumulate(errors), prepend=0),
            },
            index=list(values),
        )
        return table.rename_axis("value")

    def __repr__(self) -> str:
        report, first = self.report, self.first_growth
        text = [f"{len(self._exponents)} of {len(fp8.products_of(self._calls[0].graph))} products in FP8"]
        if first is None:
            text.append(f"  the error stays below {_NOTICEABLE:.0%} everywhere")
        else:
            worst = report.sort_values("error", ascending=False, na_position="first").iloc[0]
            text.append(f"  the error first grows at {first.name}, to {first.error:.1%}: {first.line}")
            text.append(f"  it is largest at {worst.name}, {worst.error:.1%}: {worst.line}")
        outputs = report.filter(like="output", axis=0)["error"]
        return "\n".join(text + [f"  {name} is off by {error:.2%}" for name, error in outputs.items()])


def _traced(fused: Fused, samples: Iterable[Any]) -> list[TracedCall]:
    if isinstance(samples, np.ndarray | tuple | Mapping):
        raise TypeError("samples is a list with one entry for each call, such as [(x, w), (other_x, w)]")
    # Each product of a loop gets scales of its own.
    calls, fused = [], with_options(fused, as_released=True, dynamic=False)
    for sample in samples:
        args, kwargs = ((), dict(sample)) if isinstance(sample, Mapping) else (sample, {})
        calls.append(trace_call(fused, args if isinstance(args, tuple | list) else (args,), kwargs))
        if calls[-1].guards.is_abstract:
            raise TypeError("a Spec has no values to calibrate with")
        if calls[-1].graph.roots != calls[0].graph.roots:
            raise ValueError(f"Sample {len(calls) - 1} differs from the first in a shape, dtype or layout.")
    if not calls:
        raise ValueError("Calibration needs at least one sample.")
    return calls


def _chosen(graph: Graph, products: str | Iterable[int]) -> list[Node]:
    every = fp8.products_of(graph)
    if not isinstance(products, str):
        numbers = sorted(set(products))
        if unknown := [number for number in numbers if number not in range(len(every))]:
            raise ValueError(f"There is no product {unknown[0]!r}: the function has {len(every)}, from 0.")
        chosen = [every[number] for number in numbers]
    elif products in ("qk", "all"):
        chosen = [node for node in every if products == "all" or _gives_scores(graph, node)]
    else:
        raise ValueError(f"products is 'qk', 'all' or a list of numbers, not {products!r}")
    if not chosen:
        raise ValueError(f"None of the function's {len(every)} matrix products is chosen by {products!r}.")
    return chosen


def _gives_scores(graph: Graph, product: Node) -> bool:
    """Whether the result is exponentiated, and those weights are both summed and multiplied with a matrix."""
    exponentials = [node for node in _readers(graph, product) if node.primitive == Elementwise("exp")]
    for node in exponentials:
        readers = [reader.primitive for reader in _readers(graph, node, through_arithmetic=False)]
        if any(isinstance(reader, Reduce) for reader in readers):
            return any(isinstance(reader.primitive, Contract) for reader in _readers(graph, node))
    return False


def _readers(graph: Graph, start: Node, *, through_arithmetic: bool = True) -> list[Node]:
    """What reads `start`, directly or through views, casts and elementwise operations."""
    passes = (Reindex, Cast, Elementwise) if through_arithmetic else (Reindex, Cast)
    found: dict[Node, None] = {}
    pending = [start]
    while pending:
        for user in graph.users(pending.pop()):
            if user not in found and isinstance(user.primitive, passes):
                pending.append(user)
            found[user] = None
    return list(found)


def _largest(build: Builder, node: Node) -> Node:
    """A node for the largest magnitude in `node`."""
    while isinstance(node.primitive, Reindex) and node.operands[0].type.size <= node.type.size:
        node = node.operands[0]  # the base of a view is what gets rounded
    if isinstance(node.primitive, Constant) or not node.type.size:
        known = np.abs(node.primitive.array).max(initial=0) if isinstance(node.primitive, Constant) else 0
        return build.scalar(known, node.dtype)
    return build.reduce("maximum", build.apply("absolute", node), range(len(node.shape)))


def _squares(build: Builder, exact: Node, rounded: Node) -> list[Node]:
    """The sums of squares of the error, and of the exact value."""
    exact, rounded = build.cast(exact, FLOAT64), build.cast(rounded, FLOAT64)
    terms = build.apply("subtract", rounded, exact), exact
    return [build.reduce("add", build.apply("multiply", x, x), range(len(x.shape))) for x in terms]


def _measured(fused: Fused, graph: Graph, scalars: Sequence[Node], calls: Sequence[TracedCall]) -> Array:
    """The values of `scalars` in each call. No argument is written."""
    graph.roots = Roots(tuple(scalars), (), graph.roots.checks)
    graph.prune()
    options = dataclasses.replace(options_of(fused, calls[0]), recipe=None, memory_budget=None)
    program = runtime.load(compiler.executable_for(graph, options), options.threads)
    return np.array([[float(value) for value in program(*call.inputs)] for call in calls])


def _exponent(largest: float) -> int:
    """The exponent of the smallest power of two that brings `largest` into range."""
    wanted = math.ceil(math.log2(largest * _HEADROOM / fp8.LARGEST)) if largest else 0
    return min(max(wanted, _EXPONENTS[0]), _EXPONENTS[1])

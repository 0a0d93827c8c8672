"""Rounds the operands of matrix products to scaled FP8, where a recipe gives their scales.

Unlike every other entry, these change the answer, so the planner never adds or drops one. Their keys count
products, not nodes, and so a calibration holds for other batch sizes too.
"""

import ml_dtypes
import numpy as np

from workbench.decisions.ledger import Ledger
from workbench.ir.dtypes import Array
from workbench.ir.graph import Graph
from workbench.ir.primitives import Constant, Contract, Reindex
from workbench.ir.store import Node
from workbench.transforms.rewriter import Rewriter

FP8 = np.dtype(ml_dtypes.float8_e4m3fn)
LARGEST = 448.0

#: The options for a product's two operands. Each is a power of two, such as "2^-4", so scaling is exact.
SIDES = ("left_scale", "right_scale")

Scales = tuple[float | None, ...]


def products_of(graph: Graph) -> list[Node]:
    return [node for node in graph if isinstance(node.primitive, Contract)]


def subject_of(number: int) -> str:
    return f"{number}.fp8"


def round_products(graph: Graph, ledger: Ledger) -> Graph:
    """`graph` itself if the recipe has no scales, and otherwise a new one."""
    scales: dict[Node, Scales] = {}
    for number, node in enumerate(products_of(graph) if ledger.recipe else ()):
        choices = {side: ledger.requested(subject_of(number), side) for side in SIDES}
        for side, choice in choices.items():
            if choice:
                ledger.settle(subject_of(number), side, choice, ())
        if any(choices.values()):
            scales[node] = tuple(2.0 ** int(str(c)[2:]) if c else None for c in choices.values())
    if not scales:
        return graph
    rounded = rewritten(graph, scales).graph
    rounded.prune()
    return rounded


def rewritten(graph: Graph, scales: dict[Node, Scales]) -> Rewriter:
    def rule(node: Node, operands: tuple[Node, ...]) -> Node | None:
        if node not in scales:
            return None
        pairs = zip(operands, scales[node], strict=True)
        factors = [
            x if scale is None else build.cast(_narrowed(build, x, scale), x.dtype) for x, scale in pairs
        ]
        total = build.scalar(float(np.prod([scale or 1 for scale in scales[node]])), node.dtype)
        return build.apply("multiply", build.add(node.primitive, *factors), total)

    build = Rewriter(graph, "fp8_")
    build.run(rule)
    return build


def _narrowed(build: Rewriter, node: Node, scale: float) -> Node:
    """`node / scale` in FP8, saturated."""
    primitive = node.primitive
    if isinstance(primitive, Constant):
        return build.constant(_narrowed_array(primitive.array, scale))
    if isinstance(primitive, Reindex) and node.operands[0].type.size <= node.type.size:
        # Beneath the view, each element is rounded once, and its producer can store the narrow value.
        fill = primitive.fill and Constant.of(_narrowed_array(primitive.fill.array, scale))
        return build.reindex(_narrowed(build, node.operands[0], scale), primitive.map, fill)
    scaled = build.apply("multiply", node, build.scalar(1 / scale, node.dtype))
    capped = build.apply("minimum", scaled, build.scalar(LARGEST, node.dtype))
    return build.cast(build.apply("maximum", capped, build.scalar(-LARGEST, node.dtype)), FP8)


def _narrowed_array(array: Array, scale: float) -> Array:
    with np.errstate(all="ignore"):
        return np.asarray(np.clip(array / scale, -LARGEST, LARGEST)).astype(FP8)

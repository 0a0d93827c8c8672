"""Plain matrix products, to be timed against NumPy's BLAS."""

import numpy as np
from numpy.typing import DTypeLike

from workbench.evidence.workloads.workload import Draw, Tensor, Workload


def product(a: Tensor, b: Tensor) -> Tensor:
    return a @ b


def _sized(
    rows: int, depth: int, columns: int, dtype: DTypeLike = np.float32, transposed: bool = False
) -> Workload:
    def draw(source: Draw) -> tuple[Tensor, ...]:
        a, b = source.normal(dtype, (rows, depth), (columns, depth) if transposed else (depth, columns))
        return a, b.T if transposed else b

    name = f"product_{rows}x{depth}x{columns}_f{8 * np.dtype(dtype).itemsize}{'_transposed' * transposed}"
    return Workload(name, "products", product, draw)


WORKLOADS = (
    *(_sized(side, side, side) for side in (256, 512, 1024, 2048)),
    _sized(257, 509, 383),
    _sized(1021, 769, 1531),
    _sized(2039, 263, 1999),
    _sized(300, 2048, 700, transposed=True),
    _sized(512, 512, 512, np.float64),
    _sized(641, 389, 521, np.float64),
)

"""`a[mask]` for a mask that depends on data. Its length is unknown, so it stays spread over the mask."""

from __future__ import annotations

from typing import Any

from workbench.frontends.numpy.recording import Unsupported
from workbench.frontends.numpy.traced import Traced
from workbench.frontends.numpy.tracer import Tracer


class Masked(Traced):
    __slots__ = ()

    @staticmethod
    def select(array: Tracer, first: int, mask: Tracer, place: int) -> Masked:
        raise Unsupported("the length of a selection by a mask depends on the values in an array")


def assign_where(array: Tracer, first: int, mask: Tracer, place: int, value: Any) -> None:
    raise Unsupported("the length of a selection by a mask depends on the values in an array")

"""Finds the assignments of run-time length in which NumPy reads what it has just written.

`numpy/own_writes.py` says when it does. Compiled code always reads first, so such a call runs eagerly.
"""

from typing import Any

import numpy as np

from workbench.frontends.lengths.affine import Affine
from workbench.frontends.lengths.extents import Length, length_of, steps
from workbench.frontends.lengths.varying import Varying, Walk, computed
from workbench.frontends.numpy.own_writes import ELEMENT_BY_ELEMENT, Copying, distance, numpy_skips_the_copy
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.traced import traced_in
from workbench.frontends.tracing.tracer import Tracer, new_array


def require_plain_copy(target: Varying, value: Any) -> None:
    """For `target[...] = value`, whose shapes have been checked."""
    root = target.base.storage.root
    views = [Varying.of(item) for item in traced_in(value) if type(item) in (Tracer, Varying)]
    if not any(view.base.storage.root is root for view in views):
        return
    if isinstance(value, list | tuple):
        raise Unsupported(ELEMENT_BY_ELEMENT)
    (source,) = views
    if target.ndim != 1 or 1 in (*target.extents, *source.extents[-1:]) or not source.ndim:
        return
    written, read = _stride(target), _stride(source)
    if written * target.itemsize == read * source.itemsize or not numpy_skips_the_copy():
        return
    target.recording.shortcuts.reveal_layout()
    if written.terms or read.terms or target.itemsize != source.itemsize:
        raise Unsupported(ELEMENT_BY_ELEMENT)
    if written.constant * read.constant <= 0 or _cross_in_one_step(target, source):
        return
    # NumPy turns both to run forwards.
    (extent,) = target.extents
    first = Affine(0) if written.constant > 0 else length_of(extent) - 1
    length: Any = extent.number if isinstance(extent, Length) else extent
    apart = distance(_element(target, first), _element(source, first))
    copying = Copying(length, abs(written.constant), abs(read.constant), apart)
    is_reread = np.any(copying.reads_write(computed(new_array(steps(extent)), [extent])))
    target.recording.retreat_if(is_reread.read(), ELEMENT_BY_ELEMENT)  # type: ignore[attr-defined]


def _stride(view: Varying) -> Affine:
    """Along its last axis, in elements."""
    pairs = zip(view.walks, view.base.layout.strides, strict=True)
    moves = (walk.step * stride for walk, stride in pairs if walk.axis == view.ndim - 1)
    return sum(moves, Affine(0))


def _cross_in_one_step(target: Varying, source: Varying) -> bool:
    """Whether they are a row and a column that share at most the element which is assigned to itself."""
    if (target.base.storage, target.base.layout) != (source.base.storage, source.base.layout):
        return False
    meetings = []
    for one, other in ((target, source), (source, target)):
        moving = [pair for pair in zip(one.walks, other.walks, strict=True) if pair[0].axis == one.ndim - 1]
        if len(moving) != 1 or moving[0][1].axis is not None or abs(moving[0][0].step.constant) != 1:
            return False
        ((own, fixed),) = moving
        meetings.append((fixed.start - own.start) * own.step)
    return meetings[0] == meetings[1]


def _element(view: Varying, position: Affine) -> Tracer:
    """The view of one element of a vector. Only its place is used."""
    walks = [Walk(walk.start + walk.step * position * (walk.axis == view.ndim - 1)) for walk in view.walks]
    return Varying(view.base, walks, (1,)).settled()  # type: ignore[no-any-return]

"""Keeps a row in registers from one stage to the next.

Two stages with the same loops deal the same points to the same threads. So whatever the later one would load
or compute again, each thread can keep for itself: its *stripe*.
"""

import math
from collections import Counter
from collections.abc import Sequence

from workbench.ir.dtypes import compute_dtype
from workbench.ir.index import Axis
from workbench.ir.kernel import Fold, Inside, Position, Store, Value
from workbench.ir.primitives import Constant
from workbench.ir.sizes import divide_up, largest
from workbench.ir.stages import Accumulate, Define, LoopItem, Recall, Scratch, Stage, walk
from workbench.targets.cuda.mapping import CudaMapping


def with_stripes(body: Sequence[LoopItem]) -> tuple[LoopItem, ...]:
    """`body`, which has no scratch, with every repeated value recalled and what fed it dropped."""
    return _Pruner(_repeats_in(body)).live_items(body)


def _repeats_in(body: Sequence[LoopItem]) -> dict[Define, tuple[Define, Scratch]]:
    """For each definition that repeats one in earlier loops over the same axes: that one, and its stripe."""
    first: dict[tuple[Value, tuple[Axis, ...]], tuple[Define, tuple[Stage, ...]]] = {}
    repeats = {}
    for item, loops in walk(body):
        if not isinstance(item, Define) or isinstance(item.value.action, Constant | Position | Inside):
            continue
        axes = tuple(loop.axis for loop in loops)
        source, source_loops = first.setdefault((item.value, axes), (item, loops))
        pairs = list(zip(loops, source_loops, strict=True))
        apart = tuple(own.axis for own, other in pairs if own is not other)
        if apart and all(own.parallel == other.parallel for own, other in pairs):
            repeats[item] = source, Scratch(item.value, apart)
    return repeats


class _Pruner:
    """Replaces repeated definitions by recalls, and drops what is then unused.

    It visits the last item first, so that every use of a value is known at its definition.
    """

    def __init__(self, repeats: dict[Define, tuple[Define, Scratch]]) -> None:
        self.repeats = repeats
        self.kept: dict[Define, list[Scratch]] = {}
        self.needed: set[Value] = set()
        self.folding: set[Value] = set()  # the folds whose results are needed

    def live_items(self, items: Sequence[LoopItem]) -> tuple[LoopItem, ...]:
        live: list[LoopItem] = []
        for item in reversed(items):
            match item:
                case Store():
                    self.needed.update(item.operands)
                    live.append(item)
                case Accumulate(fold) if fold in self.folding:
                    self.needed.update(fold.operands)
                    live.append(item)
                case Stage():
                    if inner := self.live_items(item.body):
                        folds = tuple(fold for fold in item.folds if fold in self.folding)
                        live.append(item._replace(body=inner, folds=folds))
                    self.folding.difference_update(item.folds)
                case Define(value) if value in self.needed or item in self.kept:
                    live.append(self._provide(item))
        return tuple(reversed(live))

    def _provide(self, item: Define) -> Define | Recall:
        value = item.value
        self.needed.discard(value)
        if item in self.repeats:
            source, scratch = self.repeats[item]
            self.kept.setdefault(source, []).append(scratch)
            return Recall(scratch)
        if isinstance(value.action, Fold):
            self.folding.add(value)
        else:
            self.needed.update(value.operands)
        return Define(value, list(dict.fromkeys(self.kept.get(item, ()))))


def stripe_words(mapping: CudaMapping) -> int:
    """The most registers that a thread needs for the stripes that any one stage recalls."""
    words: Counter[int] = Counter()
    for item, loops in walk(mapping.body):
        if isinstance(item, Recall):
            stages = [loop for loop in loops if not loop.parallel]
            shares = mapping.share_of([stage.axis for stage in stages])
            size = math.prod(shares[-len(item.scratch.axes) :])
            width = divide_up(compute_dtype(item.scratch.value.dtype).itemsize, 4)
            words[id(stages[0])] += size * width
    return largest(words.values())


def stripes_through(stage: Stage) -> list[Scratch]:
    """The stripes that this loop indexes. With any, it must be unrolled: registers have no addresses."""
    found: list[Scratch] = []
    for item, _ in walk(stage.body):
        if isinstance(item, Define):
            found += item.keep
        elif isinstance(item, Recall):
            found.append(item.scratch)
    return [scratch for scratch in found if stage.axis in scratch.axes]

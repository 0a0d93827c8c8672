"""Keeps a row in registers from one stage to the next.

Two stages with the same loops deal the same points to the same threads. So whatever the later one would load
or compute again, each thread can keep for itself: its *stripe*.
"""

import math
from collections.abc import Sequence

from workbench.codegen.cuda.mapping import Mapping
from workbench.ir.dtypes import compute_dtype
from workbench.ir.index import Axis
from workbench.ir.kernel import Fold, Inside, Position, Store, Value
from workbench.ir.primitives import Constant
from workbench.ir.stages import Accumulate, Define, Recall, Scratch, Stage, Step, walk


def with_stripes(body: Sequence[Step]) -> tuple[Step, ...]:
    """`body`, which has no scratch, with every repeated value recalled and what fed it dropped."""
    first: dict[tuple[Value, tuple[Axis, ...]], tuple[Define, tuple[Stage, ...]]] = {}
    repeats: dict[Define, tuple[Define, Scratch]] = {}
    for step, loops in walk(body):
        if isinstance(step, Define) and not isinstance(step.value.action, Constant | Position | Inside):
            axes = tuple(loop.axis for loop in loops)
            source, source_loops = first.setdefault((step.value, axes), (step, loops))
            apart = tuple(
                own.axis for own, other in zip(loops, source_loops, strict=True) if own is not other
            )
            if apart and all(
                own.parallel == other.parallel for own, other in zip(loops, source_loops, strict=True)
            ):
                repeats[step] = source, Scratch(step.value, apart)

    kept: dict[Define, list[Scratch]] = {}

    def prune(steps: Sequence[Step], needed: set[Value], folding: set[Value]) -> tuple[Step, ...]:
        """Last step first, so that every use is known at the definition."""
        live: list[Step] = []
        for step in reversed(steps):
            match step:
                case Store():
                    needed.update(step.operands)
                    live.append(step)
                case Accumulate(fold) if fold in folding:
                    needed.update(fold.operands)
                    live.append(step)
                case Stage():
                    if inner := prune(step.body, needed, folding):
                        folds = tuple(fold for fold in step.folds if fold in folding)
                        live.append(step._replace(body=inner, folds=folds))
                    folding.difference_update(step.folds)
                case Define(value) if value in needed or step in kept:
                    needed.discard(value)
                    if step in repeats:
                        source, scratch = repeats[step]
                        kept.setdefault(source, []).append(scratch)
                        live.append(Recall(scratch))
                        continue
                    if isinstance(value.action, Fold):
                        folding.add(value)
                    else:
                        needed.update(value.operands)
                    live.append(Define(value, list(dict.fromkeys(kept.get(step, ())))))
        return tuple(reversed(live))

    return prune(body, set(), set())


def stripe_words(mapping: Mapping) -> int:
    """The most registers that the stripes which one stage recalls take in a thread."""
    words: dict[int, int] = {}
    for step, loops in walk(mapping.body):
        if isinstance(step, Recall):
            axes = [loop.axis for loop in loops if not loop.parallel]
            count = len(step.scratch.axes)
            size = math.prod(mapping.share_of(axes)[-count:])
            width = -(-compute_dtype(step.scratch.value.dtype).itemsize // 4)
            stage = id(next(loop for loop in loops if not loop.parallel))
            words[stage] = words.get(stage, 0) + size * width
    return max(words.values(), default=0)


def stripes_through(stage: Stage) -> list[Scratch]:
    """The stripes that this loop indexes. Registers have no addresses, so it must be written out."""
    found: list[Scratch] = []
    for step, _ in walk(stage.body):
        found += step.keep if isinstance(step, Define) else [step.scratch] if isinstance(step, Recall) else []
    return [scratch for scratch in found if stage.axis in scratch.axes]

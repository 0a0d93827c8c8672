"""Says which loops count their steps towards a poll of the monitor, so that Ctrl-C can end them.

A loop that is sure to end soon counts nothing: the loop around it counts on its behalf.
"""

from workbench.ir.nest import For
from workbench.ir.nest_walks import breaks, known_steps, loops_in
from workbench.targets.cpu.nests.sizes import walked_extent

#: A loop with constant bounds ends soon if it makes no more steps than this, with those inside it.
_MOST_UNCOUNTED = 1 << 22
#: What is counted for a walk whose length is known only at run time, at most.
_MOST_PER_WALK = 1 << 12


def steps_counted(loop: For) -> int:
    """What each step adds to the count. 0 if the loop does not poll."""
    return 0 if _bounded_steps(loop) is not None else 1 + _uncounted_inside(loop)


def _uncounted_inside(loop: For) -> int:
    return sum(_bounded_steps(inner) or 0 for inner in loops_in(loop.body))


def _bounded_steps(loop: For) -> int | None:
    """About how many steps a loop that does not poll makes, with those inside it. None if it must poll."""
    inner = [_bounded_steps(each) for each in loops_in(loop.body)]
    each_step, steps = 1 + sum(count or 0 for count in inner), known_steps(loop)
    if steps is not None and steps * each_step <= _MOST_UNCOUNTED:
        return min(steps, _MOST_PER_WALK) * each_step if breaks(loop.body) else steps * each_step
    extent = walked_extent(loop) or (None if loop.is_users else _MOST_PER_WALK)
    if None not in inner and each_step <= 64 and extent is not None:
        return (
            steps * each_step if steps and not breaks(loop.body) else min(extent * each_step, _MOST_PER_WALK)
        )
    return None

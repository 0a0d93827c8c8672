"""Whether a walk may write a buffer while it reads it."""

from collections.abc import Mapping, Sequence

from workbench.ir.nest import Element, Variable
from workbench.ir.sizes import at_most
from workbench.lowering.nests.code import Code
from workbench.lowering.nests.linear import Linear
from workbench.lowering.nests.walking import Order


def safe_order(
    code: Code,
    target: Element,
    reads: Sequence[Element],
    by_axis: Mapping[int, Variable],
    is_one_to_one: bool,
) -> Order | None:
    """An order of a walk in which every read comes before the write of its element. None if none is known."""
    axes, counters = list(by_axis), list(by_axis.values())
    own = zip(axes, distances(code, target, target, counters), strict=True)
    serial = set() if is_one_to_one else {axis for axis, distance in own if distance is None}
    is_one_to_one = not serial
    backwards = set()
    for read in reads:
        if are_apart(code, target, read, counters[0]) or (is_one_to_one and read == target):
            continue
        steps = distances(code, target, read, counters)
        if None in steps:
            return None
        for axis, step in [(axis, step) for axis, step in zip(axes, steps, strict=True) if step][:1]:
            serial.add(axis)
            backwards.add(step < 0)
    return Order(tuple(serial), True in backwards) if len(backwards) < 2 else None


def are_apart(code: Code, first: Element, second: Element, outermost: Variable) -> bool:
    """Whether two accesses never meet in the loop of the counter `outermost`, whatever the steps of each."""
    for one, other in zip(first.indices, second.indices, strict=True):
        forms = code.form(one), code.form(other)
        fixed, moving = zip(*(_split(code, form, outermost) for form in forms), strict=True)
        gap, here, there = fixed[0].minus(fixed[1]), *(each.bounds(code.ranges) for each in moving)
        if gap.terms or here is None or there is None:
            continue
        if at_most(there[1] + 1, gap.constant + here[0]) or at_most(gap.constant + here[1] + 1, there[0]):
            return True
    return False


def distances(
    code: Code, first: Element, second: Element, counters: Sequence[Variable], twins: Sequence[Variable] = ()
) -> list[int | None]:
    """Where the accesses meet, how much greater each counter is at `first`. None where that is not known.

    `second` goes by the counters `twins`, if there are any.
    """
    twins = twins or counters
    found: dict[Variable, int] = {}
    for one, other in zip(first.indices, second.indices, strict=True):
        (here, moving), (there, following) = (_split(code, code.form(i), counters[0]) for i in (one, other))
        gap = there.minus(here)
        if gap.terms or len(moving.terms) != 1:
            continue
        ((counter, factor),) = moving.terms
        if counter in counters and following.terms == {(twins[counters.index(counter)], factor)}:
            found[counter] = gap.constant // factor  # with a remainder they never meet
    return [found.get(counter) for counter in counters]


def _split(code: Code, form: Linear, outermost: Variable) -> tuple[Linear, Linear]:
    """The part that stays the same through the loop, and the rest."""
    moving = frozenset(term for term in form.terms if code.varies_with(term[0], outermost))
    return Linear(form.terms - moving, form.constant), Linear(moving)

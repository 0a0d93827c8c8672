"""Comprehensions, and Python's functions that run over items: `sum`, `min`, `max`, `any`, `all` and `list`.

Each becomes a loop like the user's own. The rewritten code describes `(f(x) for x in xs if test(x))` as

    Each(site, xs, lambda x: When(test(x), lambda: f(x)))
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from types import CellType
from typing import Any, NamedTuple

from workbench.frontends.control.branching import Branching, choose, condition_of, negation, truth
from workbench.frontends.control.kinds import kinds_of
from workbench.frontends.control.lists.growing import new_list
from workbench.frontends.control.looping import Looping
from workbench.frontends.control.places import UNBOUND, variable
from workbench.frontends.control.sequences import counted, for_python
from workbench.frontends.control.tracker import Site
from workbench.frontends.control.uncertain import Conflict, MaybeBound
from workbench.frontends.lengths.varying import Varying
from workbench.frontends.numpy.builtin_sum import IS_COMPENSATED
from workbench.frontends.numpy.substitutes import original, substitute
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.traced import holds_traced


class Each(NamedTuple):
    site: Site
    iterable: Any
    then: Callable[[Any], Any]  # gives the next clause, or else the item


class When(NamedTuple):
    test: Any
    then: Callable[[], Any]


class _Fold(ABC):
    """Takes in one item after another. Its state is in a cell, as a variable of the user's is."""

    def __init__(self, start: Any) -> None:
        self._cell = CellType()
        self._state = variable(self._cell, "the result")
        self._state.set(start)

    @property
    def state(self) -> Any:
        state = self._state.get()
        return state.concrete() if type(state) is Conflict else state

    @abstractmethod
    def after(self, item: Any) -> Any:
        """The next state."""

    def is_done(self) -> Any:
        return False

    def result(self) -> Any:
        return self.state

    def run(self, clause: Any) -> None:
        if type(clause) not in (Each, When):
            self._state.set(self.after(clause))
            return
        variables = {"the result": self._cell, "the items": CellType(clause.then)}
        if type(clause) is When:
            branching = Branching(condition_of(clause.test), variables, variables)
            if branching.first():
                self.run(clause.then())
            branching.second()
            branching.join()
            return
        done = CellType(False)
        looping = Looping(clause.site, {**variables, "done": done}, "done", variables, ["the result"])
        for item in looping.steps(clause.iterable):
            self.run(clause.then(item))
            done.cell_contents = self.is_done()


class _List(_Fold):
    def after(self, item: Any) -> Any:
        self.state.append(item)
        return self.state


class _Sum(_Fold):
    def after(self, item: Any) -> Any:
        return self.state + item


class _CompensatedSum(_Fold):
    """From 3.12, Python also adds up the rounding errors among its own floats."""

    def after(self, item: Any) -> Any:
        total, lost = self.state
        if not {*kinds_of(item), *kinds_of(total)} <= {bool, int, float} or not kinds_of(item):
            return self.result() + item, 0.0
        rounded = total + item
        if kinds_of(item) != {float} or float not in kinds_of(total):
            return rounded, lost
        added = rounded - total
        return rounded, lost + ((total - (rounded - added)) + (item - added))

    def result(self) -> Any:
        total, lost = self.state
        if type(lost) is float and not lost:
            return total
        is_finite = substitute(math.isfinite)(lost)  # type: ignore[misc]
        return choose(condition_of(is_finite & (lost != 0)), lambda: total + lost, lambda: total)


class _Search(_Fold):
    def __init__(self, wanted: bool) -> None:
        super().__init__(False)
        self._wanted = wanted

    def after(self, item: Any) -> Any:
        return truth(item) if self._wanted else negation(item)

    def is_done(self) -> Any:
        return self.state

    def result(self) -> Any:
        return self.state if self._wanted else negation(self.state)


class _Extreme(_Fold):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(UNBOUND)
        self._function = function

    def after(self, item: Any) -> Any:
        best, function = self.state, self._function
        if type(best) is MaybeBound:
            return choose(best.is_bound, lambda: function(best.value, item), lambda: item)
        return item if best is UNBOUND else function(best, item)

    def result(self) -> Any:
        best, recording = self.state, current()
        if best is UNBOUND:
            return self._function(())
        if type(best) is not MaybeBound:
            return best
        message = f"{self._function.__name__}() iterable argument is empty"
        recording.raise_if(recording.builder.apply("invert", best.is_bound), ValueError, message)
        return best.value


def _fold_for(function: Any, site: Site, rest: tuple[Any, ...]) -> _Fold | None:
    real = original(function)
    if real is sum and len(rest) < 2:
        start = rest[0] if rest else 0
        if isinstance(start, str | bytes):
            return None
        return _CompensatedSum((start, 0.0)) if IS_COMPENSATED else _Sum(start)
    if rest:
        return None
    if real is min or real is max:
        return _Extreme(function)
    return (
        _Search(real is any)
        if real is any or real is all
        else _List(new_list(site, []))
        if real is list
        else None
    )


def consume(function: Any, site: Site, items: Any, /, *rest: Any) -> Any:
    """`function(items, *rest)`."""
    real = original(function)
    if type(items) is not Each:
        is_reduction = type(items) is Varying and (real is min or real is max)
        is_searched = (real is any or real is all) and type(items) in (list, tuple) and holds_traced(items)
        if is_reduction or not (is_searched or counted(items)):
            return function(for_python(items), *rest)
    if (fold := _fold_for(function, site, rest)) is None:
        return function(_generated(items) if type(items) is Each else for_python(items), *rest)
    fold.run(items if type(items) is Each else Each(site, items, lambda item: item))
    return fold.result()


def listed(site: Site, clauses: Each) -> Any:
    return consume(list, site, clauses)


def _generated(clause: Any) -> Iterator[Any]:
    if type(clause) is Each:
        for item in for_python(clause.iterable):
            yield from _generated(clause.then(item))
    elif type(clause) is not When:
        yield clause
    elif clause.test:
        yield from _generated(clause.then())

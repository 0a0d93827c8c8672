"""What a rewritten function calls in place of Python's own tests and loops. See `rewriting`."""

import builtins
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from workbench.frontends.control import branching, varying_forms  # noqa: F401 (it registers its forms)
from workbench.frontends.control.branching import Branching, condition_of, negation, truth
from workbench.frontends.control.comprehensions import Each, When, consume, listed
from workbench.frontends.control.lists.growing import new_list
from workbench.frontends.control.lookups import contains, is_same, item_of
from workbench.frontends.control.looping import Looping
from workbench.frontends.control.numbers import convert
from workbench.frontends.control.sequences import sequence
from workbench.frontends.control.tracker import Site
from workbench.frontends.control.uncertain import Conflict, MaybeBound, MaybeNone, present
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.dtypes import BOOL
from workbench.ir.graph import RAISES

__all__ = [
    "Each",
    "When",
    "consume",
    "convert",
    "item_of",
    "listed",
    "negation",
    "new_list",
    "present",
    "sequence",
    "truth",
]

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Is": is_same,
    "IsNot": lambda first, second: negation(is_same(first, second)),
    "In": lambda item, container: contains(container, item),
    "NotIn": lambda item, container: negation(contains(container, item)),
}


class Flow:
    """One call of a rewritten function."""

    def __init__(self, naming_all: Any) -> None:
        self._variables = dict(zip(naming_all.__code__.co_freevars, naming_all.__closure__, strict=True))

    def branching(self, test: Any, live: Sequence[str]) -> Branching:
        return Branching(condition_of(test), self._variables, live)

    def looping(self, site: Site, done: str, live: Sequence[str], assigned: Sequence[str]) -> Looping:
        return Looping(site, self._variables, done, live, assigned)


def bound(value: Any, name: str) -> Any:
    """The value of a variable that is being read."""
    if type(value) is Conflict:
        value.concrete()
    if type(value) is not MaybeBound:
        return value
    recording = current()
    message = f"cannot access local variable {name!r} where it is not associated with a value"
    recording.raise_if(recording.builder.apply("invert", value.is_bound), UnboundLocalError, message)
    return value.value


def result(value: Any) -> Any:
    """Every path that gives no result has raised by now."""
    return value.value if type(value) is MaybeBound else bound(value, "")


def raises_later(kind: Any = None, message: str = "") -> bool:
    """Whether a `raise` has been turned into a check. If not, it must be carried out."""
    recording = current()
    if not recording.regions.are_conditional:
        return False
    recording.require_outside_try("a `raise` that data decides")
    always = recording.builder.reduce("bitwise_or", recording.number(True, BOOL), ())
    error = vars(builtins).get(getattr(kind, "__name__", ""))
    if error is kind and isinstance(error, type) and issubclass(error, Exception):
        recording.raise_if(always, error, message)
    else:
        recording.retreat_if(always, RAISES)
    recording.regions.open[-1].always_raises = True
    return True


def choose(test: Any, if_true: Callable[[], Any], if_false: Callable[[], Any]) -> Any:
    return branching.choose(condition_of(test), if_true, if_false)


def both(first: Any, second: Callable[[], Any]) -> Any:
    return choose(first, second, lambda: _known_to_be(first, False))


def either(first: Any, second: Callable[[], Any]) -> Any:
    return choose(first, lambda: _known_to_be(first, True), second)


def _known_to_be(value: Any, outcome: bool) -> Any:
    if type(value) is MaybeNone and outcome:
        return value.if_present
    kind = value.__class__ if type(value) is Tracer else None
    return kind(outcome) if kind in (bool, np.bool_) else value


def relate(operator: str, left: Any, right: Any) -> Any:
    return _COMPARISONS[operator](left, right)


def compare(operators: Sequence[str], left: Any, *rest: Callable[[], Any]) -> Any:
    """`left < a < b`, where each later operand is evaluated only if it is needed."""
    right = rest[0]()
    outcome = relate(operators[0], left, right)
    return both(outcome, lambda: compare(operators[1:], right, *rest[1:])) if len(rest) > 1 else outcome

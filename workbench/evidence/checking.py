"""Judges whole results against eager NumPy, under the numerical contract.

    reference = Reference(function, args)
    verdict = reference.check(candidate)     # calls it on a private copy of `args`
    assert verdict.ok, verdict.detail

One `Reference` serves any number of candidates, and does its costly work only when one needs it.
"""

import functools
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args

import numpy as np

from workbench.compiler import interpretable
from workbench.evidence import perturbation
from workbench.evidence.arguments import private_copy, same_bits, to_host
from workbench.evidence.captured import Captured
from workbench.evidence.perturbation import FUNCTION_ULPS, float_limits, is_inexact, ulp, wider
from workbench.evidence.private_call import PrivateCall
from workbench.frontends.nested import labelled_leaves, map_nested
from workbench.fused import function_of, fuse
from workbench.ir.dtypes import NARROW_FLOATS, Array, TensorType
from workbench.ir.primitives import Control
from workbench.process.forks import cached_property

Grade: TypeAlias = Literal["identical", "contract", "close", "wrong"]
#: From best to worst.
GRADES: tuple[Grade, ...] = get_args(Grade)
#: Given the path and the identity of an array that eager NumPy changed, what a candidate left in its place.
CapturedAfter: TypeAlias = Callable[[str, Any], Any]

#: A kernel may be twice NumPy's error from the truth, on the other side, so three times that from NumPy.
_MARGIN = 3
#: `close` allows this many times NumPy's worst error, plus this many ULP of the result's typical size.
_CLOSE_ERRORS, _CLOSE_ULPS = 8, 32


@dataclass(frozen=True)
class Verdict:
    """`identical`: NumPy's bits. `contract`: within the numerical contract. `close`: outside it, but
    about as near to a higher-precision run as NumPy is, as after FMA contraction. `wrong`: anything else.
    """

    grade: Grade
    detail: str = ""  # where and by how much, for `close` and `wrong`
    error: float = 0.0  # the largest difference from NumPy, over the largest finite magnitude of that array

    @property
    def ok(self) -> bool:
        return self.grade in ("identical", "contract")


@contextmanager
def _quietly() -> Iterator[None]:
    with np.errstate(all="ignore"), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def _is_numeric(value: Any) -> bool:
    return isinstance(value, int | float | complex) or (hasattr(value, "dtype") and hasattr(value, "shape"))


def _outcome(result: Any, args: Sequence[Any]) -> dict[str, Any]:
    """All that a caller can see after a call, by name. Numbers and arrays of any library become arrays."""
    seen = dict(labelled_leaves(result, "result"))
    seen |= {path: leaf for path, leaf in labelled_leaves(tuple(args), "argument") if hasattr(leaf, "dtype")}
    return {path: np.asarray(to_host(leaf)) if _is_numeric(leaf) else leaf for path, leaf in seen.items()}


def _distance(first: Array, second: Array) -> Array:
    """Zero where both are NaN or the same infinity; infinite where only one is."""
    if not is_inexact(first.dtype):  # ordered first, so that neither wrapping nor rounding hides a difference
        high, low = np.maximum(first, second).astype(np.uint64), np.minimum(first, second).astype(np.uint64)
        return np.asarray(high - low, np.float64)
    if first.dtype in NARROW_FLOATS:
        first, second = first.astype(np.float32), second.astype(np.float32)
    distance = np.asarray(np.abs(first - second))
    if (undefined := np.isnan(distance)).any():
        agree = (first == second) | (np.isnan(first) & np.isnan(second))
        distance = np.where(undefined, np.where(agree, 0, np.inf), distance)
    return distance


def _largest_finite(values: Array) -> float:
    magnitudes = np.abs(values.astype(np.float32) if values.dtype in NARROW_FLOATS else values)
    return float(np.max(magnitudes, initial=0, where=np.isfinite(magnitudes)))


def _trials_needed(suspects: int, size: int) -> int:
    """Random moves can cancel in any one trial, and do so many times over for a few elements in a million."""
    if not suspects:
        return 0
    return 6 if suspects > 100 + size // 100 else 16 if suspects > 8 + size // 1000 else 48


def _left_in(captured: Captured, path: str, array: Any) -> Any:
    found = captured.counterpart(path, array)
    return None if found is None else captured.bindings[found].current()


class Reference:
    """What eager NumPy makes of `function(*args)`. A `Fused` stands for the function behind it.

    Arrays that the function captures and changes are part of the answer. They are left as they were.
    """

    def __init__(self, function: Callable[..., Any], args: Sequence[Any]) -> None:
        self.function = function_of(function)
        self.args = tuple(args)
        after = self._host_args()
        with Captured([self.function], after) as captured, _quietly():
            result = self.function(*after)
            self._changed = {path: captured.bindings[path].value for path in captured.changed()}
            self._expected = self._outcome(result, after, functools.partial(_left_in, captured))
            (self.result,) = private_copy([result]) if self._changed else [result]
        self._interprets = captured.has_objects or bool(self._changed)
        self._spread: dict[str, Array] = {}
        self._trials = 0
        self._most_moves: int | None = None
        self._has_liberties = True

    def check(self, candidate: Callable[..., Any]) -> Verdict:
        """Call `candidate` on a private copy of the arguments, and judge all that it leaves behind."""
        return self.check_on(candidate, private_copy(self.args))[0]

    def check_on(
        self, candidate: Callable[..., Any], args: Sequence[Any]
    ) -> tuple[Verdict, Callable[[], None] | None]:
        """`check`, on `args`. If captured arrays changed, also gives what restores them after a call."""
        with Captured([candidate], args) as captured, _quietly():
            outcome = self._outcome(candidate(*args), args, functools.partial(_left_in, captured))
            restore = captured.restorer() if captured.changed() else None
        return self._judge_whole(outcome), restore

    def judge(self, result: Any, args_after: Sequence[Any], captured: CapturedAfter | None = None) -> Verdict:
        """Judge a call that was made elsewhere, on equal arguments."""
        return self._judge_whole(self._outcome(result, args_after, captured))

    def _outcome(self, result: Any, args: Sequence[Any], captured: CapturedAfter | None) -> dict[str, Any]:
        outcome = _outcome(result, args)
        if captured:
            left = {path: captured(path, array) for path, array in self._changed.items()}
            outcome |= {path: np.asarray(to_host(got)) for path, got in left.items() if got is not None}
        if not self._changed:
            return outcome
        # A result may be one of the captured arrays, which are about to be restored.
        return {path: np.array(got) if isinstance(got, np.ndarray) else got for path, got in outcome.items()}

    def _judge_whole(self, outcome: dict[str, Any]) -> Verdict:
        # A candidate is not judged on captured arrays that it cannot reach, such as the baseline's scratch.
        ours, theirs = (
            [path for path in paths if path not in self._changed] for paths in (outcome, self._expected)
        )
        if set(ours) != set(theirs):
            given, expected = (", ".join(paths) or "nothing" for paths in (ours, theirs))
            return Verdict("wrong", f"the call gives {given}, where NumPy gives {expected}")
        return self._judge_outcome(outcome)

    def judge_parts(self, parts: Mapping[str, Array], args_after: Sequence[Any]) -> Verdict:
        """Judge some arrays of a result, given by paths such as `result[0]`, and the arguments."""
        return self._judge_outcome({**parts, **_outcome((), args_after)})

    def _judge_outcome(self, outcome: dict[str, Any]) -> Verdict:
        with _quietly():
            verdicts = [self._judge_value(path, value) for path, value in outcome.items()]
        worst = max(verdicts, key=lambda verdict: GRADES.index(verdict.grade), default=Verdict("identical"))
        return Verdict(worst.grade, worst.detail, max((verdict.error for verdict in verdicts), default=0.0))

    def _host_args(self) -> tuple[Any, ...]:
        return private_copy(map_nested(to_host, self.args))

    def _judge_value(self, path: str, got: Any) -> Verdict:
        expected = self._expected.get(path)
        if not (isinstance(got, np.ndarray) and isinstance(expected, np.ndarray)):
            if type(got) is type(expected) and got == expected:
                return Verdict("identical")
            return Verdict("wrong", f"{path} is {got!r:.60}, where NumPy gives {expected!r:.60}")
        types = TensorType(got.shape, got.dtype), TensorType(expected.shape, expected.dtype)
        if types[0] != types[1]:
            return Verdict("wrong", f"{path} is {types[0]}, where NumPy gives {types[1]}")
        if same_bits(got, expected):
            return Verdict("identical")
        if not is_inexact(got.dtype) and got.dtype.kind not in "biu":
            return Verdict("wrong", f"{path} differs from NumPy's")
        distance = _distance(got, expected)
        error = _largest_finite(distance) / (_largest_finite(expected) or 1.0)
        outside = self._outside_contract(path, got, distance)
        if not outside.any():
            return Verdict("contract", error=error)
        far = outside & ~self._is_close(path, got, distance)
        grade: Grade = "wrong" if far.any() else "close"
        faults = far if far.any() else outside
        index = np.unravel_index(np.argmax(np.where(faults, distance, -1)), got.shape)
        detail = (
            f"{path}: {np.count_nonzero(faults)} of {got.size} elements are outside the numerical contract; "
            f"at {list(map(int, index))} it is {got[index]!s}, where NumPy gives {expected[index]!s}"
        )
        return Verdict(grade, detail, error)

    def _outside_contract(self, path: str, got: Array, distance: Array) -> Array:
        outside = self._outside_spread(path, got, distance)
        if outside.any() and not self._interprets and self._has_control:
            # Loops work on scalars, some of whose operations only the graph shows.
            self._interprets, self._trials, self._most_moves = True, 0, None
            return self._outside_spread(path, got, distance)
        return outside

    def _outside_spread(self, path: str, got: Array, distance: Array) -> Array:
        underflow = (
            FUNCTION_ULPS * float(float_limits(got.dtype).smallest_subnormal) if is_inexact(got.dtype) else 0
        )
        if not self._trials:
            self._run_trial()
        if not self._has_liberties:
            signs_differ = got.dtype.kind == "f" and np.signbit(got) != np.signbit(self._expected[path])
            return np.asarray((distance > 0) | (signs_differ & (got == 0)))
        while True:
            outside = np.asarray(distance > _MARGIN * self._spread.get(path, 0) + underflow)
            if self._trials >= _trials_needed(int(np.count_nonzero(outside)), got.size):
                return outside
            self._run_trial()

    def _run_trial(self) -> None:
        number = self._trials
        self._trials += 1
        # A function that cannot run this way, such as another library's, can still be identical or close.
        with suppress(Exception):
            private, unmoved = (self._interprets and self._traced) or (None, self._expected)
            for path, moved in self._moved(number, private).items():
                still = unmoved[path]
                if (
                    isinstance(moved, np.ndarray)
                    and moved.shape == still.shape
                    and not same_bits(moved, still)
                ):
                    self._spread[path] = np.maximum(self._spread.get(path, 0), _distance(moved, still))

    def _moved(self, number: int, private: PrivateCall | None) -> dict[str, Any]:
        def run() -> dict[str, Any]:
            if private:
                return self._interpreted(private)
            return self._rerun(
                functools.partial(perturbation.perturbed_call, self.function), self._host_args()
            )

        try:
            with perturbation.trial(number, self._most_moves) as trial:
                outcome = run()
        except perturbation.LongRun:
            self._most_moves = 0  # for good, if the count fails
            with perturbation.trial(number, 0) as counted:
                run()
            self._most_moves = 2 * counted.moves
            return self._moved(number, private)
        self._has_liberties = trial.took_liberties
        return outcome

    @cached_property
    def _private(self) -> PrivateCall | None:
        try:
            return PrivateCall(fuse(self.function), map_nested(to_host, self.args))
        except Exception:  # it cannot be traced
            return None

    @property
    def _has_control(self) -> bool:
        private = self._private
        return private is not None and any(isinstance(node.primitive, Control) for node in private.call.graph)

    @cached_property
    def _traced(self) -> tuple[PrivateCall, dict[str, Any]] | None:
        """The call to interpret, and its outcome when nothing moves.

        Moves count from that outcome and not from NumPy's, so a fault in tracing cannot widen the tolerance.
        """
        if self._private:
            with suppress(Exception):
                return self._private, self._interpreted(self._private)
        return None

    def _interpreted(self, private: PrivateCall) -> dict[str, Any]:
        try:
            result = private.run(functools.partial(perturbation.interpret, interpretable(private.call.graph)))
            outcome = self._outcome(result, private.args, private.captured)
            return {path: np.array(got) for path, got in outcome.items() if isinstance(got, np.ndarray)}
        finally:
            private.reset()

    def _rerun(self, call: Callable[[Sequence[Any]], Any], args: Sequence[Any]) -> dict[str, Any]:
        with Captured([self.function] if self._changed else [], args) as captured:
            return self._outcome(call(args), args, functools.partial(_left_in, captured))

    @cached_property
    def _precise(self) -> dict[str, Any]:
        def widened(leaf: Any) -> Any:
            return leaf.astype(wider(leaf.dtype)) if isinstance(leaf, np.ndarray) else leaf

        args = map_nested(widened, self._host_args())
        try:
            return self._rerun(lambda args: self.function(*args), args)
        except Exception:  # np.linalg, for one, has no extended precision
            return {}

    def _is_close(self, path: str, got: Array, distance: Array) -> Array:
        expected = self._expected[path]
        if not is_inexact(got.dtype):
            return np.zeros(got.shape, bool)
        finite = np.where(np.isfinite(expected), expected, np.zeros((), expected.dtype))
        magnitude = np.abs(finite).astype(np.float64)
        allowed = _CLOSE_ULPS * ulp(np.asarray(magnitude + magnitude.mean()), got.dtype)
        if not (distance <= allowed).all() and np.shape(precise := self._precise.get(path, ())) == got.shape:
            allowed = allowed + _CLOSE_ERRORS * _largest_finite(
                np.asarray(precise - expected.astype(precise.dtype))
            )
        return np.asarray(distance <= allowed)

"""`compare`: checked, interleaved timings with paired ratios and an unchanged control."""

import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np

from workbench.errors import WorkbenchError
from workbench.evidence.arguments import on_device, private_copy, same_bits, to_host
from workbench.evidence.captured import Captured
from workbench.evidence.checking import Reference, Verdict
from workbench.evidence.timing import Sample, Timed, measure
from workbench.frontends.nested import labelled_leaves

if TYPE_CHECKING:
    import pandas as pd

#: The variant that times the baseline a second time.
CONTROL = "control"
#: However quiet the control, two copies of one program differ by this much through placement alone.
_LEAST_NOISE = 0.01


class Ratio(NamedTuple):
    """The median over rounds of one variant's time over another's, with its 95% interval."""

    median: float
    low: float
    high: float


def paired_ratio(times: Sequence[float], baseline: Sequence[float]) -> Ratio:
    """The interval is the sign test's, which assumes nothing about how noise is distributed."""
    ratios = sorted(ours / theirs for ours, theirs in zip(times, baseline, strict=True))
    count, dropped, outcomes = len(ratios), 0, 1
    while 40 * (outcomes := outcomes + math.comb(count, dropped + 1)) <= 2**count:  # 2.5% in each tail
        dropped += 1
    return Ratio(statistics.median(ratios), ratios[dropped], ratios[-1 - dropped])


def format_seconds(seconds: float) -> str:
    size, unit = next(
        (pair for pair in ((1, "s"), (1e-3, "ms"), (1e-6, "µs")) if seconds >= pair[0]), (1e-9, "ns")
    )
    value = seconds / size
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f} {unit}"


@dataclass(frozen=True, repr=False)
class Comparison:
    """Raw samples, and what follows from them. `summary` and `samples` are DataFrames."""

    baseline: str
    rows: tuple[Sample, ...]
    checks: Mapping[str, Verdict]  # a variant that computes nothing, such as a plain copy, has none

    @property
    def variants(self) -> list[str]:
        """The baseline, the checked ones in their order, the others, and the control."""
        timed = sorted({row.variant for row in self.rows} - {CONTROL})
        return list(dict.fromkeys([self.baseline, *self.checks, *timed, CONTROL]))

    def _times(self, variant: str) -> list[float]:
        if times := [row.seconds for row in self.rows if row.variant == variant]:
            return times
        raise KeyError(f"{variant!r} is none of {self.variants}")

    def seconds(self, variant: str) -> float:
        """The median time of one call."""
        return statistics.median(self._times(variant))

    def ratio(self, variant: str, against: str | None = None) -> Ratio:
        """Below 1 where `variant` takes less time than `against`, by default the baseline."""
        return paired_ratio(self._times(variant), self._times(against or self.baseline))

    @property
    def noise(self) -> float:
        """The factor by which the baseline may differ from itself, going by the control's interval."""
        control = self.ratio(CONTROL)
        return max(control.high, 1 / control.low, 1 + _LEAST_NOISE)

    def outcome(self, variant: str, against: str | None = None) -> Literal["faster", "slower", "tie"]:
        """A tie, unless the interval excludes 1 and the difference is beyond the control's noise."""
        ratio = self.ratio(variant, against)
        if ratio.high < 1 and ratio.median < 1 / self.noise:
            return "faster"
        return "slower" if ratio.low > 1 and ratio.median > self.noise else "tie"

    def records(self) -> list[dict[str, Any]]:
        """The rows of `summary`, as plain data."""
        records = []
        for name in self.variants:
            ratio, check = self.ratio(name), self.checks.get(name)
            records.append(
                {
                    "variant": name,
                    "seconds": self.seconds(name),
                    "ratio": ratio.median,
                    "low": ratio.low,
                    "high": ratio.high,
                    "speedup": 1 / ratio.median,
                    "outcome": "baseline" if name == self.baseline else self.outcome(name),
                    "check": check and check.grade,
                    "error": check and check.error,
                }
            )
        return records

    @property
    def summary(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.records()).set_index("variant")

    @property
    def samples(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.rows)

    def _display(self) -> "pd.DataFrame":
        import pandas as pd

        rows = {
            row["variant"]: {
                "time": format_seconds(row["seconds"]),
                "speed-up": f"{row['speedup']:.2f}x",
                "95% interval": f"{1 / row['high']:.2f} to {1 / row['low']:.2f}",
                "outcome": row["outcome"],
                "check": row["check"] or "",
            }
            for row in self.records()
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    def __repr__(self) -> str:
        return self._display().to_string()

    def _repr_html_(self) -> str:
        return self._display().to_html()


def compare(
    variants: Mapping[str, Callable[..., Any]],
    args: Sequence[Any],
    *,
    reference: Callable[..., Any] | Reference | None = None,
    rounds: int = 12,
    sample_seconds: float = 0.01,
) -> Comparison:
    """Check each callable on `args`, then time them all. The first is the baseline.

    Results are checked against `reference`, by default the baseline run eagerly, and a wrong one raises
    `WorkbenchError`. `rounds` is rounded up until every variant has taken every position equally often.
    Every call gets private copies of `args`, and arrays that a callable captures are left as they were.
    """
    if not isinstance(variants, Mapping) or not variants or not all(map(callable, variants.values())):
        raise TypeError("compare takes a dict from names to callables, with at least one entry")
    if not isinstance(args, tuple | list):
        raise TypeError(f"args must be a tuple of arguments, such as (x,), not {type(args).__name__}")
    if not isinstance(reference, Reference):
        reference = Reference(reference or next(iter(variants.values())), args)
    timed, checks = {}, {}
    shared = private_copy(args)  # one placement in memory for all, so that none is favoured
    for name, function in variants.items():
        checks[name], restore = reference.check_on(function, shared)
        if checks[name].grade == "wrong":
            raise WorkbenchError(f"{name!r} gives a wrong answer, so it was not timed: {checks[name].detail}")
        timed[name] = timed_with_reset(function, shared, args, restore)
    return compare_prepared(timed, checks, rounds=rounds, sample_seconds=sample_seconds)


def compare_prepared(
    variants: Mapping[str, Timed], checks: Mapping[str, Verdict], *, rounds: int, sample_seconds: float
) -> Comparison:
    """`compare` for calls that hold their own arguments and were checked by the caller."""
    names = {name: f"{name} (variant)" if name == CONTROL else name for name in variants}
    timed = {names[name]: variant for name, variant in variants.items()}
    baseline = next(iter(timed))
    with Captured(variant.function for variant in timed.values()), np.errstate(all="ignore"):
        rows = measure({**timed, CONTROL: timed[baseline]}, rounds, sample_seconds)
    return Comparison(baseline, tuple(rows), {names[name]: check for name, check in checks.items()})


def timed_with_reset(
    function: Callable[..., Any],
    args: tuple[Any, ...],
    originals: Sequence[Any],
    restore_captured: Callable[[], None] | None = None,
) -> Timed:
    """After one call on `args`, a copy of `originals`: what it wrote is put back now and before each call."""
    arrays = [
        (ours, original)
        for (_, ours), (_, original) in zip(
            labelled_leaves(args), labelled_leaves(tuple(originals)), strict=False
        )
        if isinstance(original, np.ndarray) or on_device(original)
    ]
    written = [pair for pair in arrays if not same_bits(*map(to_host, pair))]

    def reset() -> None:
        for ours, original in written:
            ours[...] = original
        if restore_captured:
            restore_captured()

    reset()
    wait = next((ours.device.synchronize for ours, _ in arrays if on_device(ours)), None)
    return Timed(function, args, reset if written or restore_captured else None, wait)

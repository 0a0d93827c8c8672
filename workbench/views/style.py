"""The colours and the wording that all views share."""

import math

from workbench.decisions.ledger import Decision, describe_bytes
from workbench.evidence.comparison import format_seconds
from workbench.ir.graph import SourceLine

#: Neighbours stay apart for colour-blind readers, and every kernel also carries its name.
_KERNEL_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#aa4499", "#b8860b", "#5b5bd6", "#cc3355", "#2a8a9a")
GREY = "#7a7f87"
BLUE, ORANGE, GREEN = _KERNEL_COLOURS[:3]
RED = "#cc3355"
VERDICT_COLOURS = {"accepted": GREEN, "unprofitable": "#b8860b", "illegal": RED, "over_budget": "#5b5bd6"}


def kernel_colour(position: int) -> str:
    return _KERNEL_COLOURS[position % len(_KERNEL_COLOURS)]


def duration(seconds: float | None) -> str:
    if seconds is None or not math.isfinite(seconds):
        return ""
    return format_seconds(seconds) if seconds else "0"


def is_priced(decision: Decision) -> bool:
    return all(0 < cost < math.inf for cost in (decision.separate_cost, decision.fused_cost))


def signed_bytes(count: int | None) -> str:
    if count is None:
        return ""
    return f"{'+' if count > 0 else '-'}{describe_bytes(abs(count))}" if count else "0"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def cited(line: SourceLine | str | None) -> str:
    return str(line or "")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"

"""The names in a recipe: the key `"12/place"` is the option `place` of the subject `12`.

A subject is a value or a kernel, named by the ordinal of the operation that the trace made it for. A value
that a transform added has roles after that, as in `"12.partial"`.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from workbench.errors import RecipeError

SCALES = tuple(f"2^{exponent}" for exponent in range(-60, 61))


@dataclass(frozen=True)
class Option:
    name: str
    allowed: tuple[str, ...] | type[bool] | type[int]  # one of some names, a boolean, or a whole number
    #: It may add buffers for its subject, which a view of memory then traces back to it.
    adds_buffers: bool = False
    #: It changes the shape of the whole plan, so a report mentions it even where it is accepted.
    restructures: bool = False
    #: It is decided when buffers get their addresses, which a plan that is only priced skips.
    needs_placement: bool = False
    #: It changes the result, so no search may drop it.
    changes_answer: bool = False
    #: Its subject is the number of a product, in a trace whose loops are unrolled.
    counts_products: bool = False
    #: It lowers the peak and nothing else, so a budget gains nothing by undoing it.
    only_saves_memory: bool = False
    #: Its other choices may hold far less memory, so a search tries one even if it looks slower.
    trades_time_for_memory: bool = False
    #: Only a trace that keeps its loops and branches has it.
    is_of_control: bool = False
    #: It says how one kernel's loops run, and not what the kernel computes.
    is_mapping: bool = False
    #: How to say that a budget chose it for a value.
    as_remedy: str = "is done"


#: In the order in which the planner decides them.
OPTIONS = {
    option.name: option
    for option in (
        Option(
            "history",
            ("whole", "checkpoints", "nested"),
            restructures=True,
            trades_time_for_memory=True,
            is_of_control=True,
        ),
        Option("keep", bool),
        Option("place", ("inline", "store"), as_remedy="is recomputed"),
        Option("halo", bool),
        Option("border", bool),
        Option("dissolve", bool),
        Option("footprint", bool, adds_buffers=True),
        Option("one_pass", bool, restructures=True),
        Option("hoist", bool, is_of_control=True),
        Option("loop", ("nest", "launches", "unrolled"), restructures=True, is_of_control=True),
        Option("steps", int, restructures=True, needs_placement=True, is_of_control=True),
        Option("roll", bool, restructures=True),
        Option("slices", int, restructures=True, only_saves_memory=True, as_remedy="runs in slices"),
        Option("half", bool, adds_buffers=True, restructures=True),
        Option("product", ("tiles", "packed", "sums", "host"), adds_buffers=True),
        Option("narrow", bool),
        Option("tf32", bool, changes_answer=True),
        Option("parts", int, adds_buffers=True),
        Option("pad", bool, adds_buffers=True),
        Option("online", bool),
        Option("join", bool),
        Option("chunk", int, adds_buffers=True),
        Option("sort", bool, adds_buffers=True, restructures=True),
        Option("stop", bool, restructures=True),
        Option("zeroed", bool),
        Option("reuse", bool, needs_placement=True, only_saves_memory=True, as_remedy="is written in place"),
        # Of the loops in a nest
        Option("interchange", bool, is_of_control=True),
        Option("parallel", bool, is_of_control=True),
        Option("vectorize", bool, is_of_control=True),
        Option("jam", bool, is_of_control=True),
        # Of FP8 operands, from a calibration
        Option("left_scale", SCALES, changes_answer=True, counts_products=True),
        Option("right_scale", SCALES, changes_answer=True, counts_products=True),
        # Mappings on a CPU
        Option("lanes", ("grid", "stages", "inner", "none"), is_mapping=True),
        Option("unroll", int, is_mapping=True),
        Option("interleave", int, is_mapping=True),
        Option("tile", int, is_mapping=True),
        Option("tile_columns", int, is_mapping=True),
        Option("depth", int, is_mapping=True),
        Option("thin", bool, is_mapping=True),
        Option("transpose", bool, is_mapping=True),
        Option("row_blocks", bool, is_mapping=True),
        Option("stream", bool, is_mapping=True),
        Option("prefetch", bool, is_mapping=True),
        # Mappings on a GPU, beside `lanes`, `unroll` and `transpose`
        Option("threads", int, is_mapping=True),
        Option("warps_per_row", int, is_mapping=True),
        Option("rows_per_block", int, is_mapping=True),
        Option("elements_per_thread", int, is_mapping=True),
        Option("stripe", int, is_mapping=True),
    )
}

_KEY = re.compile(r"\d+(\.\w+)*/(?P<option>\w+)", re.ASCII)


class Key(str):
    """It equals its text, so the string that a user typed finds it in any mapping."""

    __slots__ = ()

    @staticmethod
    def of(subject: str, option: str) -> Key:
        return Key(f"{subject}/{option}")

    @staticmethod
    def parse(text: object) -> Key:
        found = _KEY.fullmatch(text) if isinstance(text, str) else None
        if found is None:
            raise RecipeError(
                f"{text!r} is no recipe key. Keys look like '12/place'; see `Report.decisions`."
            )
        if found["option"] not in OPTIONS:
            raise RecipeError(
                f"{text!r} names no option. The options are: {', '.join(OPTIONS)}.", (found[0],)
            )
        return Key(text)

    @property
    def subject(self) -> str:
        return self.partition("/")[0]

    @property
    def option(self) -> Option:
        return OPTIONS[self.partition("/")[2]]

    def with_option(self, option: str) -> Key:
        return Key.of(self.subject, option)


def trace_order(name: str) -> tuple[int, str]:
    """Sorts keys, or subjects, by their place in the trace."""
    return int(re.split(r"[./]", name, maxsplit=1)[0]), name


def lineage(subject: str) -> list[str]:
    """The subject, then each one that a transform made the one before for: `12.a.b`, `12.a`, `12`."""
    parts = subject.split(".")
    return [".".join(parts[:length]) for length in range(len(parts), 0, -1)]

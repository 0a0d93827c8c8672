"""What a recipe fixes about one CUDA kernel, and the choices that this leaves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from workbench.decisions.keys import Key
from workbench.decisions.ledger import Ledger
from workbench.decisions.recipe import Choice
from workbench.errors import RecipeError
from workbench.ir.sizes import estimate
from workbench.targets.cuda.mapping import LANES, MOST_THREADS, PACK_BYTES, WARP, CudaMapping

_ELEMENTS = (1, 2, 4, 8, 16)
MOST_UNROLL = 128
LONGEST_STRIPE = 192  # of a thread's 255 registers

OPTIONS = ("lanes", "threads", "warps_per_row", "rows_per_block", "elements_per_thread", "unroll", "stripe")
_USUAL_THREADS = 256


class Request:
    def __init__(self, key: str, ledger: Ledger) -> None:
        self.key, self.ledger = key, ledger
        self.lanes = None if (lanes := ledger.requested(key, "lanes")) is None else str(lanes)
        if self.lanes not in (None, *LANES):
            raise ledger.impossible(key, "lanes", f"on a GPU it can be one of {LANES}")
        self.threads = self._count("threads", range(WARP, MOST_THREADS + 1, WARP))
        self.warps = self._count("warps_per_row", range(MOST_THREADS // WARP + 1))
        self.rows = self._count("rows_per_block", range(1, MOST_THREADS + 1))
        self.elements = self._count("elements_per_thread", _ELEMENTS)
        self.unroll = self._count("unroll", range(1, MOST_UNROLL + 1))
        self.stripe = self._count("stripe", range(LONGEST_STRIPE + 1))
        self._limit = ""

    def _count(self, option: str, allowed: Sequence[int]) -> int | None:
        count = self.ledger.requested(self.key, option)
        if count is None or count in allowed:
            return None if count is None else int(count)
        limit = f"one of {allowed}"
        if isinstance(allowed, range):
            multiple = f"a multiple of {allowed.step} " if allowed.step > 1 else ""
            limit = f"{multiple}from {allowed[0]} to {allowed[-1]}"
        raise self.ledger.impossible(self.key, option, f"it can be {limit}")

    def refuse(self, limit: str, *, weakly: bool = False) -> None:
        """Notes why a mapping was dropped, in case none is left. A weak reason replaces no other."""
        if not weakly or not self._limit:
            self._limit = limit

    def error(self) -> RecipeError:
        keys = tuple(key for option in OPTIONS if (key := Key.of(self.key, option)) in self.ledger.recipe)
        entries = " and ".join(f"{key!r}: {self.ledger.recipe[key]!r}" for key in keys)
        subject = (
            f"The recipe's {entries} cannot be honoured" if keys else f"Kernel {self.key} cannot be mapped"
        )
        return RecipeError(f"{subject}: {self._limit}.", keys)

    def settle(
        self, option: str, choice: Choice, alternatives: Sequence[Choice], *, needed: bool = True
    ) -> None:
        """Records a choice. One that follows from others is not `needed`, unless the recipe names it."""
        if needed or self.ledger.requested(self.key, option) is not None:
            self.ledger.settle(self.key, option, choice, alternatives)

    def block_shapes(self, lanes: str, longest: int, programs: int) -> Iterator[tuple[int, int]]:
        """Threads per row and rows per block, for shared loops of up to `longest` points."""
        if self.warps and lanes == "grid":
            if self.lanes:
                self.refuse("threads that run across rows have no warps per row")
            return
        if self.threads and self.rows and self.threads % self.rows:
            self.refuse(f"{self.threads} threads do not divide into {self.rows} rows")
            return
        if self.warps:
            teams = [self.warps * WARP]
        elif self.threads and self.rows:
            teams = [self.threads // self.rows]
        else:
            teams = [1 << power for power in range(MOST_THREADS.bit_length())]
            # More members than points are idle, but a fixed packing may need them to fill a warp.
            useful = max(2 * longest - 1, WARP if self.rows and longest > 1 else 1)
            teams = [team for team in teams if team <= useful]
        for team in teams:
            fixed = self.rows or (self.threads and max(self.threads // team, 1))
            for rows in [fixed] if fixed else _usual_rows(lanes, team, programs):
                if limit := self._fault(lanes, team, rows, longest):
                    self.refuse(limit, weakly=lanes == "grid" or len(teams) > 1)
                else:
                    yield team, rows

    def _fault(self, lanes: str, team: int, rows: int, longest: int) -> str | None:
        threads = team * rows
        if team > 1 and longest == 1:
            return "the kernel has no loop that threads can share"
        if self.threads not in (None, threads):
            packing = f" in {rows} rows" if self.rows else ""
            return f"rows of {team} threads do not make a block of {self.threads}{packing}"
        if threads > MOST_THREADS or threads % WARP:
            return f"{rows} rows of {team} threads are not whole warps of up to {MOST_THREADS} threads in all"
        if lanes != "grid" and team % WARP and WARP % team:
            return f"a row takes whole warps or an equal part of one, not {team} threads"
        if lanes != "grid" and self.warps == 0 and team >= WARP:
            return f"a row of {team} threads takes whole warps"
        return None

    def element_counts(self, layout: CudaMapping, most: float) -> list[int]:
        """More than one is worth trying where it widens an access."""
        axes = [layout.packed_grid_axis] if layout.packed_grid_axis else layout.striped_axes
        if self.elements is not None:
            if not axes and self.elements > 1:
                self.refuse("the kernel computes one element")
                return []
            return [self.elements]
        accesses = layout.kernel.accesses()

        def widens(count: int) -> bool:
            wider = replace(layout, elements=count)
            fitting = (a for a in accesses if a.buffer.type.dtype.itemsize * count <= PACK_BYTES)
            return any(
                wider.is_packed(a, axis) for a in fitting for axis in axes if estimate(axis.extent) >= count
            )

        return [count for count in reversed(_ELEMENTS) if count == 1 or (count <= most and widens(count))]

    def unrolls(self, layout: CudaMapping, most: int) -> list[int]:
        if self.unroll is not None:
            return [self.unroll]
        # Threads across rows make narrow accesses, so each needs more of them under way.
        counts = (4, 16, 1) if layout.lanes == "grid" else (4, 1)
        return list(dict.fromkeys(min(count, most) for count in counts)) if layout.has_loops else [1]


def _usual_rows(lanes: str, team: int, programs: int) -> list[int]:
    """A full block, unless there are too few programs."""
    enough = 1 << (programs - 1).bit_length()
    if lanes == "grid" and team > 1:
        # Neighbours in a row make a whole line or a whole sector between them.
        counts = dict.fromkeys(max(min(rows, enough), WARP // team) for rows in (WARP, WARP // 4))
        return [rows for rows in counts if rows * team <= MOST_THREADS]
    return [max(min(_USUAL_THREADS // team, enough), WARP // team, 1)]

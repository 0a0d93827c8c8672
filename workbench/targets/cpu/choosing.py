"""Chooses how a kernel runs on a CPU. What the recipe fixes is kept, and the rest is chosen around it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from workbench.decisions.cost import Work, score
from workbench.decisions.keys import Key
from workbench.decisions.ledger import Ledger
from workbench.decisions.target import MappedKernel
from workbench.errors import RecipeError
from workbench.ir.index import Axis
from workbench.ir.kernel import Fold, Kernel, Tabulated, Value
from workbench.ir.printed import Printed
from workbench.ir.sizes import by_estimate, round_up, upper_bound
from workbench.ir.stages import Stage, walk
from workbench.lowering.loops import coalesce, products_of
from workbench.process.machine import Machine
from workbench.targets.cpu.common_choices import outruns_caches, written_bytes
from workbench.targets.cpu.halos_choice import map_halos
from workbench.targets.cpu.mapping import LANES, CpuMapping, Loops, Unrealizable, short_axes
from workbench.targets.cpu.prefetch import plan_prefetches
from workbench.targets.cpu.printer import print_kernel
from workbench.targets.cpu.products.choosing import map_products
from workbench.targets.cpu.row_blocks_choice import map_row_blocks
from workbench.targets.cpu.transposition_choice import map_transposition
from workbench.targets.cpu.work import estimate_work

_UNROLLS = (1, 4, 16)
_INTERLEAVES = (1, 2, 4, 8)
_LARGEST_TILE = 1 << 24

#: The vector operations that one program should do at least, so that starting it costs nothing.
_PROGRAM_OPERATIONS = 2048

#: The most inlined operations in a loop's body, all copies together. Compilation time follows it.
_BODY_OPERATIONS = 1000
_LONG_CHAIN = 60
_BRIEF = 1000
_UNROLLED_VALUES = 40

#: Unrolling makes source longer and registers scarcer, so it must promise this much.
_UNROLLING_MARGIN = 1.1

Setting = TypeVar("Setting", int, bool)


class CpuKernel(NamedTuple):
    mapping: CpuMapping
    work: Work

    def print(self) -> Printed:
        return print_kernel(self.mapping)


def map_kernel(kernel: Kernel, machine: Machine, ledger: Ledger) -> MappedKernel:
    if any(isinstance(value.action, Tabulated) for value in kernel.values()):
        return map_halos(kernel, machine, ledger)
    key, policy, kernel = kernel.key, ledger.policy, coalesce(kernel)
    if products_of(kernel):
        return map_products(kernel, machine, ledger)
    if transposing := map_transposition(kernel, machine, ledger):
        return transposing
    candidates = {
        (unroll, lanes): CpuKernel(mapping, estimate_work(mapping))
        for unroll, lanes, mapping in _layouts(kernel, machine, ledger)
    }

    def rank(layout: tuple[int, str]) -> float:
        mapping, work = candidates[layout]
        # Where memory sets the pace, the layout with less to compute is still the safer one.
        busy = score(policy, work) + score(policy, work._replace(bytes=0))
        return busy * (_UNROLLING_MARGIN if mapping.loops.unrolled else 1)

    unroll, lanes = min(candidates, key=rank)
    if blocked := map_row_blocks(kernel, *candidates[unroll, lanes], ledger):
        return blocked
    ledger.settle(key, "unroll", unroll, list(dict.fromkeys(u for u, _ in candidates)))
    ledger.settle(key, "lanes", lanes, [other for u, other in candidates if u == unroll and other != "none"])
    mapping = _tune(*candidates[unroll, lanes], machine, ledger)
    return CpuKernel(mapping, estimate_work(mapping))


def _layouts(kernel: Kernel, machine: Machine, ledger: Ledger) -> Iterator[tuple[int, str, CpuMapping]]:
    """Each distinct way to unroll and to fill the lanes, with everything else at its default."""
    fixed_unroll, fixed_lanes = ledger.requested(kernel.key, "unroll"), ledger.requested(kernel.key, "lanes")
    seen: set[tuple[frozenset[Axis], frozenset[Axis]]] = set()
    limit = ""
    for unroll in _UNROLLS if fixed_unroll is None else [int(fixed_unroll)]:
        try:
            short = frozenset(short_axes(kernel, unroll))
        except Unrealizable as error:
            limit = str(error)
            continue
        loops = None if any(short == known for known, _ in seen) else Loops.of(kernel, short)
        for lanes in LANES if fixed_lanes is None else [str(fixed_lanes)]:
            try:
                axes = loops.lane_axes(lanes) if loops else None
            except Unrealizable as error:
                limit = str(error)
                continue
            if loops and axes is not None and (short, axes) not in seen:
                seen.add((short, axes))
                yield unroll, lanes, _with_defaults(CpuMapping(loops, axes, machine.vector_bytes), machine)
    if not seen:
        keys = tuple(
            Key.of(kernel.key, option)
            for option in ("unroll", "lanes")
            if ledger.requested(kernel.key, option)
        )
        raise RecipeError(f"The recipe's {' and '.join(map(repr, keys))} cannot be honoured: {limit}.", keys)


@by_estimate
def _default_interleave(mapping: CpuMapping, varying: list[Value], body: float, machine: Machine) -> int:
    """Enough independent vectors to hide latency, short of spilling registers or slowing the compiler."""
    longest_chain: dict[Value, float] = {}
    for value in varying:
        longest_chain[value] = value.cost + max((longest_chain.get(v, 0) for v in value.operands), default=0)
    stages = [step for step, _ in walk(mapping.loops.body) if isinstance(step, Stage)]
    accumulators = max(len(stage.folds) for stage in stages)
    is_one_chain = body > _LONG_CHAIN and max(longest_chain.values()) > 0.9 * body
    walks_columns = mapping.tiled_axis is not None and accumulators > 0 and not mapping.loops.unrolled

    if (
        sum(value.cost * math.prod(axis.extent for axis in value.axes) for value in varying)
        < _BRIEF * mapping.width
    ):
        return 1  # over within a microsecond, so the shortest source is best
    if mapping.loops.unrolled and len(varying) > _UNROLLED_VALUES:
        return 1  # unrolled statements are independent already, and want the registers
    most = min(
        8 if is_one_chain or (walks_columns and body < _LONG_CHAIN) else 4,
        _BODY_OPERATIONS * (3 if is_one_chain else 1) / body,
        machine.vector_registers / 2 / max(accumulators, 1),
        max(axis.extent for axis in mapping.lane_axes) / mapping.width,
    )
    return max(choice for choice in _INTERLEAVES if choice <= max(most, 1))


@by_estimate
def _with_defaults(mapping: CpuMapping, machine: Machine, interleave: int | None = None) -> CpuMapping:
    if not mapping.lane_axes:
        return mapping
    varying = [value for value in mapping.loops.values if value.axes & mapping.lane_axes]
    body = max(sum(value.cost for value in varying), 1)
    interleave = interleave or _default_interleave(mapping, varying, body, machine)
    mapping = replace(mapping, interleave=interleave)
    if axis := mapping.tiled_axis:
        span = mapping.width * interleave
        inner = {a for value in varying for a in value.axes} - set(mapping.loops.kernel.grid)
        per_span = body * interleave * math.prod(a.extent for a in inner)
        spans = 1 << max(math.ceil(math.log2(_PROGRAM_OPERATIONS / per_span)), 0)
        tile = span * spans
        # With rows to share out, a whole row is the natural program.
        rows = math.prod(a.extent for a in mapping.loops.kernel.grid[:-1])
        if rows >= 64 and not inner:
            tile = round_up(upper_bound(axis.extent), span)
        mapping = replace(mapping, tile=tile)
    return mapping


def _with_early_stores(mapping: CpuMapping) -> CpuMapping:
    """A fold's loop cannot start with a partial vector, so a store that needs one to stream stays apart."""
    if not any(isinstance(value.action, Fold) for value in mapping.loops.values):
        return mapping
    early = replace(mapping, loops=replace(mapping.loops, early_stores=True))
    stores = mapping.loops.kernel.stores
    return early if all(early.streams(store) == mapping.streams(store) for store in stores) else mapping


@by_estimate
def _tune(mapping: CpuMapping, work: Work, machine: Machine, ledger: Ledger) -> CpuMapping:
    kernel, policy = mapping.loops.kernel, ledger.policy

    def choose(option: str, automatic: Setting, alternatives: Sequence[Setting]) -> Setting:
        requested = ledger.requested(kernel.key, option)
        choice = automatic if requested is None else type(automatic)(requested)
        ledger.settle(kernel.key, option, choice, alternatives)
        return choice

    if not mapping.lane_axes:
        return mapping
    interleave = choose("interleave", mapping.interleave, _INTERLEAVES)
    if interleave not in _INTERLEAVES:
        raise ledger.impossible(kernel.key, "interleave", f"it can be one of {_INTERLEAVES}")
    mapping = _with_defaults(mapping, machine, interleave)

    if axis := mapping.tiled_axis:
        span = mapping.width * interleave
        nearby = [
            tile
            for tile in (mapping.tile // 4, mapping.tile * 4)
            if tile and tile % span == 0 and tile < 4 * axis.extent
        ]
        tile = choose("tile", mapping.tile, nearby)
        if tile == 0 or tile % span or tile > max(_LARGEST_TILE, mapping.tile):
            raise ledger.impossible(
                kernel.key, "tile", f"it can be a multiple of {span}, up to {_LARGEST_TILE}"
            )
        mapping = replace(mapping, tile=tile)

    streamable = [store for store in kernel.stores if mapping.can_stream(store)]
    written = written_bytes(streamable)
    if written > policy.l2_bytes or ledger.requested(kernel.key, "stream"):
        if not written:
            raise ledger.impossible(kernel.key, "stream", "no store of the kernel can be aligned")
        evicted = outruns_caches(streamable, work, policy)
        mapping = replace(mapping, stream=choose("stream", evicted, (False, True)))
    mapping = _with_early_stores(mapping)
    stage, prefetches = plan_prefetches(mapping)
    if (
        stage
        and prefetches
        and (work.working_set > policy.l2_bytes or ledger.requested(kernel.key, "prefetch"))
    ):
        # Several streams in and out keep memory busy as it is.
        saturated = mapping.stream and stage.parallel and len(prefetches) > 1
        distant = work.working_set > policy.l2_bytes * policy.cores
        mapping = replace(mapping, prefetch=choose("prefetch", distant and not saturated, (False, True)))
    return mapping

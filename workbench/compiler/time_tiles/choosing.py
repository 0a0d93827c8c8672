"""Prices the number of steps that a tile takes at once, and maps the kernels of the loops that are tiled."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.compiler.flow import Branched, Flow, Looped
from workbench.compiler.pieces import Linked
from workbench.compiler.time_tiles.bodies import Body, NotLocal, body_of, kernels_in
from workbench.compiler.time_tiles.lags import lags_of
from workbench.decisions.cost import CostPolicy, Work
from workbench.decisions.ledger import Ledger, Offer, Price
from workbench.ir.executable import Lag, Tiles
from workbench.ir.sizes import estimate
from workbench.targets.cpu.boxes import BoxKernel
from workbench.targets.cpu.target import CpuTarget

_DEPTHS = (2, 3, 4, 6, 8, 12, 16, 24, 32)
_MOST_DEPTH = 64

#: The share of a core's own cache that a window may fill.
_CACHE_SHARE = 0.7

#: The least that a kernel does in one call, and in one contiguous run, which the processor must prefetch.
_CALL_BYTES, _RUN_BYTES = 16 << 10, 4 << 10


#: Rows that follow each other find their neighbours in the nearest cache. Planes are too large for that.
_FEWEST_ROWS = 8


class _Candidate(NamedTuple):
    tiles: Tiles
    memory_share: float  # of the traffic that a step at a time would have


def tile_time_loops(linked: Linked, ledger: Ledger, target: CpuTarget) -> Linked:
    calls = list(linked.calls)

    def tiled(loop: Looped) -> Looped:
        if found := _choose(loop, linked, ledger):
            body, (tiles, share) = found
            for number, kernel, _ in body.sweeps:
                piece = calls[number].piece
                work = _in_tiles(piece.mapped[kernel.key].work, share, ledger.policy)
                boxed = BoxKernel(kernel, body.shape, target.machine.vector_bytes, work)
                calls[number] = calls[number]._replace(
                    piece=replace(piece, mapped={**piece.mapped, kernel.key: boxed})
                )
                ledger.withdraw_mapping(kernel.key)
            return loop._replace(tiles=tiles)
        return loop._replace(body=within(loop.body))

    def within(flow: Flow) -> Flow:
        return tuple(
            tiled(item)
            if isinstance(item, Looped)
            else item._replace(if_true=within(item.if_true), if_false=within(item.if_false))
            if isinstance(item, Branched)
            else item
            for item in flow
        )

    flow = within(linked.flow or ())
    return replace(linked, calls=calls, flow=flow)


def _choose(loop: Looped, linked: Linked, ledger: Ledger) -> tuple[Body, _Candidate] | None:
    policy, key, kernels = ledger.policy, loop.origin.key, list(kernels_in(loop, linked))
    requested = ledger.requested(key, "steps")
    largest = max(
        (estimate(store.buffer.type.nbytes) for kernel in kernels for store in kernel.stores), default=0
    )
    if requested is None and (4 * largest <= policy.l3_bytes or loop.passes < 2):
        return None  # the grid stays in the cache as it is
    if requested is not None and not 1 <= int(requested) <= _MOST_DEPTH:
        raise ledger.impossible(key, "steps", f"it can be from 1 to {_MOST_DEPTH}")
    if not all(call.piece.placement.addresses for call in linked.calls if call.piece.mapped):
        return None  # the plan is only being priced

    try:
        body = body_of(loop, linked)
        depths = sorted({*(depth for depth in _DEPTHS if depth <= loop.passes), int(requested or 1)} - {1})
        candidates = {each.tiles.passes: each for each in _candidates(body, depths, requested, policy)}
        refusal = None if candidates else "a step reads elements that lie too far away"
    except NotLocal as reason:
        candidates, refusal = {}, str(reason)
    works = [
        call.piece.mapped[kernel.key].work
        for kernel in kernels
        for call in linked.calls
        if kernel.key in call.piece.mapped
    ]

    def price(share: float | None) -> Price:
        each = [Price.of(work if share is None else _in_tiles(work, share, policy), policy) for work in works]
        return Price(sum(part.score for part in each), sum(part.seconds for part in each)).times(loop.passes)

    offers = [
        Offer(depth, price(share), f"each tile takes {depth} steps while it is in the cache")
        for depth, (_, share) in candidates.items()
    ]
    offers.sort(key=lambda offer: (offer.choice != requested, offer.price.score))
    plain = Offer(1, price(None), "one step at a time moves no more")
    if requested is None and (
        not ledger.recipe.fuse or any(ledger.has_mapping(kernel.key) for kernel in kernels)
    ):
        plain = Offer(1, plain.price._replace(score=0), "the recipe keeps its kernels as they are")
    best = offers[:1] or [Offer(int(requested or 2) + (requested == 1), plain.price, "", refusal)]
    depth = ledger.choose(loop.origin, "steps", "time tiles", [*best, plain, *offers[1:]])
    return (body, candidates[int(depth)]) if depth != 1 else None


def _in_tiles(work: Work, memory_share: float, policy: CostPolicy) -> Work:
    """All its traffic is served by the nearest large cache, and a share of it by memory as well."""
    slowdown = policy.l2_bytes_per_second / policy.bytes_per_second(work.working_set)
    return work._replace(bytes=work.bytes * (1 + memory_share * slowdown), working_set=0)


def _candidates(
    body: Body, depths: Sequence[int], requested: object, policy: CostPolicy
) -> Iterator[_Candidate]:
    all_lags = list(lags_of(body, max(depths, default=0)))
    for depth in depths:
        lags = tuple(all_lags[: depth * len(body.sweeps)])
        if candidate := _window(body, depth, lags, policy, is_forced=depth == requested):
            yield candidate


def _window(
    body: Body, depth: int, lags: tuple[Lag, ...], policy: CostPolicy, *, is_forced: bool
) -> _Candidate | None:
    """The rows and the columns that fill the cache, with the rows that the lags keep alive behind them."""
    height, width = (*body.shape, 1)[:2]
    ahead, behind, aside = (max(getattr(lag, name) for lag in lags) for name in ("ahead", "behind", "aside"))
    cell = body.sweeps[0].kernel.stores[0].buffer.type.dtype.itemsize * math.prod(body.shape[2:])
    room = int(_CACHE_SHARE * policy.l2_bytes * height * width / body.nbytes)  # in cells
    rows = max(_CALL_BYTES // (cell * width), _FEWEST_ROWS if len(body.shape) == 2 else 1)
    columns = width if (rows + ahead + 2) * width <= room else room // (rows + ahead + 2) - 2
    if columns < min(width, max(_RUN_BYTES // cell, 2)) or (ahead + behind) * policy.cores > height // 2:
        return _Candidate(Tiles(depth, 1, max(columns, 1), lags), 1) if is_forced else None
    reread = 1 if columns == width else 1 + aside / columns
    at_seams = 1 + (ahead + behind) * policy.cores / height
    return _Candidate(Tiles(depth, rows, columns, lags), reread * at_seams / depth)

"""Chooses how a kernel runs on a GPU. What the recipe fixes is kept, and the rest is chosen around it.

Every mapping that fits the recipe is ranked on guessed resources. NVRTC, if it is installed, then gives the
real ones, and a mapping that turns out to spill makes way for the next.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.decisions.cost import Work, score
from workbench.decisions.ledger import Ledger
from workbench.ir.kernel import Kernel
from workbench.ir.printed import Printed
from workbench.ir.sizes import estimate, is_fixed, upper_bound
from workbench.ir.stages import Recall, Stage, arrange, walk
from workbench.lowering.loops import coalesce
from workbench.runtime.cuda import nvrtc
from workbench.targets.cuda.mapping import LANES, MOST_THREADS, WARP, CudaMapping, stripable_axes
from workbench.targets.cuda.policy import CudaPolicy
from workbench.targets.cuda.printer import print_kernel
from workbench.targets.cuda.request import OPTIONS, Request
from workbench.targets.cuda.stripes import stripe_words, stripes_through, with_stripes
from workbench.targets.cuda.transposition import Transposition, find_transposition
from workbench.targets.cuda.work import Resources, estimate_work, guess_resources

#: Registers of one thread that may hold a row.
_STRIPE_BUDGET = 64

#: The most inlined operations in a loop's body, all copies together. Compilation time follows it.
_BODY_OPERATIONS = 2000

_LONGEST_OFFERED_UNROLL = 16
_MOST_COMPILATIONS = 4
_MOST_BLOCKS = 2**31 - 1


class CudaKernel(NamedTuple):
    mapping: CudaMapping
    resources: Resources
    work: Work

    def print(self) -> Printed:
        return print_kernel(self.mapping)


def map_kernel(kernel: Kernel, device: CudaPolicy, ledger: Ledger) -> CudaKernel | Transposition:
    kernel, request = coalesce(kernel), Request(kernel.key, ledger)

    def priced(mapping: CudaMapping, resources: Resources) -> CudaKernel:
        return CudaKernel(mapping, resources, estimate_work(mapping, resources, device))

    def rank(candidate: CudaKernel) -> float:
        return score(ledger.policy, candidate.work)

    mappings = list(_mappings(kernel, request))
    ranked = sorted((priced(mapping, guess_resources(mapping)) for mapping in mappings), key=rank)
    best = ranked[0]
    if (tiled := find_transposition(_flat(kernel))) and _prefers(tiled, best, request):
        return tiled
    if nvrtc.is_available():
        compiled = _compiled([candidate.mapping for candidate in ranked], device.architecture)
        tried = [priced(mapping, resources) for mapping, resources in compiled]
        best = min(tried, key=lambda candidate: (candidate.resources.spilled_bytes > 0, rank(candidate)))
    _record(best.mapping, mappings, request)
    return best


def _flat(kernel: Kernel) -> CudaMapping:
    return CudaMapping(kernel, arrange(kernel, scratch_limit=0), "grid", frozenset(), 1, WARP, 1)


def _prefers(tiled: Transposition, direct: CudaKernel, request: Request) -> bool:
    """A tile's threads are laid out in one way, so an entry about threads asks for the direct mapping."""
    ledger, key = request.ledger, request.key
    about_threads = [option for option in OPTIONS if ledger.requested(key, option) is not None]
    choice = ledger.requested(key, "transpose")
    if choice and about_threads:
        raise ledger.impossible(
            key, about_threads[0], "a transposition through shared memory has no such choice"
        )
    if choice is None:
        choice = not about_threads and score(ledger.policy, tiled.work) < score(ledger.policy, direct.work)
    ledger.settle(key, "transpose", choice, [not choice])
    return bool(choice)


def _compiled(ranked: Sequence[CudaMapping], architecture: int) -> Iterator[tuple[CudaMapping, Resources]]:
    """The best mapping with its real resources and, while that spills, the best of those half as heavy."""
    for _ in range(_MOST_COMPILATIONS):
        mapping = ranked[0]
        compiled = nvrtc.compile_cuda(print_kernel(mapping).source, architecture)
        yield mapping, Resources(compiled.registers, compiled.shared_bytes, compiled.spilled_bytes)
        if not compiled.spilled_bytes:
            return
        ranked = [other for other in ranked if _pressure(other) <= _pressure(mapping) / 2]
        if not ranked:
            return


def _pressure(mapping: CudaMapping) -> int:
    """Grows with the registers that a block wants."""
    return (stripe_words(mapping) + mapping.elements * mapping.unroll) * mapping.threads


def _mappings(kernel: Kernel, request: Request) -> Iterator[CudaMapping]:
    """Every mapping worth pricing that honours the request. Raises if there is none."""
    flat = _flat(kernel)
    kept = with_stripes(flat.body)
    reuses = any(isinstance(step, Recall) for step, _ in walk(kept))
    operations = max(sum(value.cost for value in kernel.values()), 1)
    found = False
    for layout in _layouts(flat, request, operations):
        copies = max(int(_BODY_OPERATIONS / (operations * layout.elements)), 1)
        options = [replace(layout, unroll=unroll) for unroll in request.unrolls(layout, copies)]
        if reuses and (striped := _with_stripe(replace(options[0], body=kept), request, copies)):
            options = [striped, *options] if request.stripe is None else [striped]
        elif reuses and request.stripe:
            continue
        for mapping in options:
            if upper_bound(mapping.blocks) > _MOST_BLOCKS:
                request.refuse(f"a launch has at most {_MOST_BLOCKS} blocks")
            else:
                found = True
                yield mapping
    if not found:
        raise request.error()


def _layouts(base: CudaMapping, request: Request, operations: float) -> Iterator[CudaMapping]:
    """Each way to share out the work, before unrolling and stripes."""
    kernel, seen = base.kernel, set()
    for lanes in LANES if request.lanes is None else [request.lanes]:
        axes = stripable_axes(kernel, base.body, lanes)
        if lanes != "grid" and (not axes or axes in seen):
            request.refuse("the kernel has no loop that threads can share", weakly=True)
            continue
        seen.add(axes if lanes != "grid" else frozenset())
        longest = max((estimate(axis.extent) for axis in axes), default=1)
        for team, rows in request.block_shapes(
            lanes, longest, math.prod(estimate(a.extent) for a in kernel.grid)
        ):
            striped = frozenset() if lanes == "grid" and team == 1 else axes
            layout = replace(base, lanes=lanes, striped_axes=striped, team=team, rows=rows)
            for elements in request.element_counts(layout, _BODY_OPERATIONS / operations):
                yield replace(layout, elements=elements)


def _with_stripe(mapping: CudaMapping, request: Request, copies: int) -> CudaMapping | None:
    """`mapping`, unrolled far enough for its stripes, if they fit."""
    budget, words = _STRIPE_BUDGET if request.stripe is None else request.stripe, stripe_words(mapping)
    if not is_fixed(words):
        request.refuse("a stripe needs a row of fixed length")
        return None
    if words > budget:
        request.refuse(f"a thread's share of the row takes {words} registers, and the stripe allows {budget}")
        return None
    passes = max(
        mapping.passes_of(stage.axis) if stage.axis in mapping.striped_axes else stage.axis.extent
        for stage, _ in walk(mapping.body)
        if isinstance(stage, Stage) and not stage.parallel and stripes_through(stage)
    )
    if request.unroll is None:
        fits = passes <= copies or request.stripe is not None
        return replace(mapping, unroll=max(passes, mapping.unroll)) if fits else None
    if passes > request.unroll:
        request.refuse(f"a stripe needs all {passes} passes of its loop unrolled")
        return None
    return mapping


def _record(mapping: CudaMapping, others: Sequence[CudaMapping], request: Request) -> None:
    """Records no entry that follows from the others, so that a search can change each one alone."""
    settle, team, rows, threads = request.settle, mapping.team, mapping.rows, mapping.threads
    warps = 0 if mapping.lanes == "grid" else team // WARP
    shares = any(other.team > 1 for other in others)  # or else the kernel is a flat grid
    striped = stripe_words(mapping) > 0

    if warps:
        packings, sizes = _doublings(rows, 1, MOST_THREADS // team), []
    elif shares:  # the team is `threads // rows`
        packings = _doublings(rows, 1, threads)
        sizes = _doublings(threads, max(rows, WARP), MOST_THREADS)
    else:
        packings, sizes = [], _doublings(threads, WARP, MOST_THREADS)
    counts = {other.elements for other in others if (other.lanes, other.team) == (mapping.lanes, team)}
    unrolls = [] if striped else _doublings(mapping.unroll, 1, _LONGEST_OFFERED_UNROLL)

    settle("lanes", mapping.lanes, [], needed=mapping.has_loops)
    settle("warps_per_row", warps, _doublings(warps, 1, WARP // rows), needed=warps > 0)
    settle("rows_per_block", rows, packings, needed=shares)
    settle("threads", threads, sizes, needed=not warps)
    settle("elements_per_thread", mapping.elements, sorted(counts))
    settle("unroll", mapping.unroll, unrolls, needed=not striped)
    settle("stripe", request.stripe or _STRIPE_BUDGET * striped, [0], needed=mapping.has_loops)


def _doublings(count: int, least: int, most: int) -> list[int]:
    """Half of `count` and twice it, where they are whole and in range."""
    others = [count * 2] if count % 2 else [count // 2, count * 2]
    return [other for other in others if least <= other <= most]

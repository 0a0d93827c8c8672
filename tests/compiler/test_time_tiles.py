"""A tile of a grid takes several steps of a loop at once, and no bit changes."""

import json

import numpy as np
import pytest

import workbench as wb
from workbench.ir.executable import all_steps
from workbench.ir.executable_json import executable_from_json, executable_to_json

STEPS = 211


def laplacian(u):
    return u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4 * u[1:-1, 1:-1]


def insulated(u, k):
    for _ in range(STEPS):
        u[1:-1, 1:-1] += 0.2 * k[1:-1, 1:-1] * laplacian(u)
        u[0], u[-1] = u[1], u[-2]
        u[:, 0] = u[:, 1]
        u[:, -1] = 0.5


def leapfrog(u, before):
    for _ in range(STEPS):
        new = 2 * u - before
        new[1:-1, 1:-1] += 0.1 * laplacian(u)
        before, u = u, new
    return u, before


def staggered(e, k):
    hx, hy = np.zeros_like(e[:, 1:]), np.zeros_like(e[1:])
    for _ in range(STEPS):
        hx -= 0.5 * (e[:, 1:] - e[:, :-1])
        hy += 0.5 * (e[1:] - e[:-1])
        e[1:-1, 1:-1] += 0.5 * (hy[1:, 1:-1] - hy[:-1, 1:-1] - hx[1:-1, 1:] + hx[1:-1, :-1])
    return hx, hy


def padded(u, k):
    for _ in range(STEPS):
        p = np.pad(u, 2, "edge")
        u = 0.25 * (p[4:, 3:-1] + p[:-4, 2:-2] + p[2:-2, 4:] + p[1:-3, :-4])
    return u


def upwind(u, k):
    for _ in range(STEPS):
        u[2:] -= 0.3 * k[2:] * (u[2:] - u[:-2])


def volume(u, k):
    for _ in range(STEPS):
        u[1:-1, 1:-1] = 0.3 * (u[2:, 1:-1] + u[1:-1, :-2] + np.roll(u, 1, 2)[:-2, 2:])
        u[:, :, 0] = u[:, :, -2]


def tiles_of(report):
    return [step.tiles for step in all_steps(report.executable.steps) if getattr(step, "tiles", None)]


def grids(shape, dtype=np.float64):
    return list(np.random.default_rng(0).random((2, *shape)).astype(dtype))


def forced(function, shape, steps, cache_bytes, **options):
    """With a cache so small that a small grid has many tiles."""
    policy = wb.CostPolicy(l2_bytes=cache_bytes)
    (loop,) = wb.fuse(function).explain(*grids(shape)).loops
    recipe = {f"{loop.key}/loop": "launches", f"{loop.key}/steps": steps}
    return wb.fuse(function, recipe=recipe, cost_policy=policy, fallback="error", **options)


@pytest.mark.parametrize(
    ("steps", "cache_bytes", "threads"), [(3, 6 << 10, 3), (8, 1 << 20, 2), (64, 100, 1)]
)
@pytest.mark.parametrize(
    ("function", "shape"),
    [
        (insulated, (150, 61)),
        (leapfrog, (97, 70)),
        (staggered, (120, 45)),
        (padded, (200, 37)),
        (upwind, (5000,)),
        (volume, (70, 19, 9)),
    ],
)
@pytest.mark.sample(2)
def test_it_gives_numpys_bits(function, shape, steps, cache_bytes, threads):
    fused, ours, theirs = (
        forced(function, shape, steps, cache_bytes, threads=threads),
        grids(shape),
        grids(shape),
    )
    assert [tiles.passes for tiles in tiles_of(fused.explain(*ours))] == [steps]
    np.testing.assert_equal((fused(*ours), ours), (function(*theirs), theirs))


@pytest.mark.machine("zen4")
def test_only_a_grid_beyond_the_cache_is_tiled_and_its_recipe_repeats():
    large, small = (wb.fuse(insulated).explain(*[wb.Spec((n, n), "f8")] * 2) for n in (4000, 200))
    assert tiles_of(large) and not tiles_of(small)
    assert "several steps to each tile" in large.loops[0].described_form
    again = wb.fuse(insulated, recipe=large.recipe).explain(*[wb.Spec((4000, 4000), "f8")] * 2)
    stored = executable_from_json(json.loads(json.dumps(executable_to_json(large.executable))))
    assert again.executable == large.executable == stored


def periodic(u, k):
    for _ in range(STEPS):
        u = 0.5 * (np.roll(u, 1, 0) + np.roll(u, -1, 0))
    return u


def normalized(u, k):
    for _ in range(STEPS):
        u[1:-1, 1:-1] += laplacian(u) / u.max()


def driven(u, k):
    for step in range(STEPS):
        u[1:-1, 1:-1] += 0.1 * laplacian(u) + step


@pytest.mark.parametrize(
    ("function", "reason"),
    [(periodic, "too far away"), (normalized, "a reduction"), (driven, "counter|nest")],
)
def test_a_step_that_is_not_local_is_declined_with_its_reason(function, reason):
    report = wb.fuse(function).explain(*[wb.Spec((4000, 4000), "f8")] * 2)
    assert not tiles_of(report)
    assert report.decisions.query("family == 'time tiles'").reason.str.contains(reason).all()


def test_a_profile_times_each_launch():
    from workbench.notebook import profile

    assert profile(forced(insulated, (150, 61), 4, 8 << 10), grids((150, 61)))

"""`interpolate` picks the pixels of eager PyTorch, whose kernels differ from its own decomposition."""

import random

import pytest
import torch
from torch.nn import functional as F

import workbench as wb


def check(x, interpolate=F.interpolate, **options):
    """Returns whether it was compiled."""
    torch.compiler.reset()
    fast = torch.compile(lambda x: interpolate(x, **options) * 1, backend="workbench", fullgraph=True)
    # A position of a few hundred is known to 1e-5 in float32, and the weights are no better.
    tolerance = 1e-4 if x.is_floating_point() and "nearest" not in options["mode"] else 0
    torch.testing.assert_close(fast(x), interpolate(x, **options), rtol=0, atol=tolerance, msg=str(options))
    return not wb.explain_module(fast, x).fallbacks


def image(*lengths, channels=2, dtype=torch.float32):
    pixels = torch.rand(1, channels, *lengths, generator=torch.Generator().manual_seed(0))
    return (pixels if dtype.is_floating_point else pixels * 255).to(dtype)


@pytest.mark.sample(3)
@pytest.mark.parametrize(
    ("x", "mode", "factor"),
    [
        (image(20, 20), "nearest", 1.04),
        (image(40, 40), "nearest", 2.02),
        (image(3, 40), "bilinear", (1.25, 1.5)),
        (image(50), "linear", 1.01),
        (image(37, 53, dtype=torch.uint8), "bicubic", 1.5),
        (image(37, 53, dtype=torch.uint8), "bilinear", 2),
    ],
)
def test_where_the_decomposition_differs_pytorch_runs_it(x, mode, factor):
    assert not check(x, mode=mode, scale_factor=factor)


@pytest.mark.filterwarnings("ignore:.*is deprecated")
def test_the_older_name_is_treated_alike():
    assert not check(image(20, 20), F.upsample, mode="nearest", scale_factor=1.04)


@pytest.mark.parametrize("options", [{"scale_factor": 2}, {"scale_factor": 0.7}, {"size": (20, 9)}])
def test_ordinary_resizes_are_compiled(options):
    assert check(image(20, 20), mode="nearest", **options)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(60))
def test_random_resizes(seed):
    draw = random.Random(seed)
    rank = draw.choice([1, 2, 2, 3])
    mode = draw.choice(["nearest", "nearest-exact", ["linear", "bilinear", "trilinear"][rank - 1], "bicubic"])
    lengths = [draw.randint(4, 120 // rank) for _ in range(2 if mode == "bicubic" else rank)]
    x = image(*lengths, channels=draw.choice([1, 4]), dtype=draw.choice([torch.float32, torch.float64]))
    if draw.random() < 0.5:
        x = x.movedim(1, -1).contiguous().movedim(-1, 1)
    options = {"mode": mode, "align_corners": None if "nearest" in mode else draw.random() < 0.5}
    if draw.random() < 0.3:
        options["size"] = [draw.randint(1, 3 * length) for length in lengths]
    else:
        options["scale_factor"] = [draw.choice([1 / 3, 0.6, 1.0, 1.02, 1.2, 2.0, 2.02, 3.0]) for _ in lengths]
        options["recompute_scale_factor"] = draw.random() < 0.2
    check(x, **options)

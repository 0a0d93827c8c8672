"""Families of ATen operators against eager PyTorch."""

import pytest
import torch
from torch.nn import functional as F

import workbench as wb
from workbench.fused import trace_call
from workbench.ir.interpreter import interpret
from workbench.models import torch_backend
from workbench.models.module_report import TensorCall


def random(*shape, dtype=torch.float32):
    generator = torch.Generator().manual_seed(sum(shape))
    return (torch.randn(shape, generator=generator) * (1 if dtype.is_floating_point else 9)).to(dtype)


def arithmetic(x, y):
    unary = (
        "abs acos asinh atan ceil cos erf exp expm1 floor log log1p neg relu round rsqrt sigmoid sign tanh"
    )
    return (
        *(getattr(torch, name)(x) for name in unary.split()),
        *(x - 2 * y, torch.add(x, y, alpha=3), 1 - x, x / y, x // y, x % y, x.fmod(y), x**2, x**-1, 2**x),
        *(x.clamp(-1, 0.5), x.clamp(min=y), torch.where(x > 0, x, 0), x.atan2(y), x.maximum(y), x.isnan()),
    )


def activations(x):
    names = (
        "gelu silu elu selu celu leaky_relu hardtanh hardswish hardsigmoid mish softplus logsigmoid relu6 glu"
    )
    return (*(getattr(F, name)(x) for name in names.split()), F.gelu(x, approximate="tanh"), F.normalize(x))


def integers(a, b):
    b = b.abs() + 1
    quotients = a // b, a.div(b, rounding_mode="trunc"), a / b, a % b, a.fmod(-b)
    return (
        *quotients,
        a * 0.5,
        a & b,
        ~a,
        a**2,
        a > 0.5,
        a.to(torch.uint8) + 200,
        (a > 0) + (b > 3),
        a.sum(),
        a.sqrt(),
    )


def reductions(x):
    return (
        *(x.sum(), x.sum((0, -1), keepdim=True), x.mean(1), x.prod(0), x.amax((1, 2)), x.min(), x.argmax()),
        *(*x.max(1), x.argmin(-1, keepdim=True), x.var(1), x.std((0, 1), correction=0), (x > 1).any(1)),
        *((x > -2).all(), x.cumsum(1), (x > 0).cumsum(0), x.softmax(1), x.log_softmax(-1), x.logsumexp(0)),
        *(x.norm(dim=1), x.sum(0, dtype=torch.float64), x[0, 0, 0].sum(0), x[0, 0, 0].softmax(0)),
    )


def movement(x):
    y = x.clone()
    y[1:, ::2] = 7
    y[0] += 1
    pieces = (
        *x.chunk(3, -1),
        *x.unbind(0),
        x.flip(0, 2),
        x.roll(2, 1),
        x.repeat(2, 1, 1, 2),
        x.diagonal(1, 1, 2),
    )
    padded = F.pad(x, (1, -1, 2, 0), value=3.0), F.pad(x, (2, 1), "reflect"), F.pad(x, (1, 2), "replicate")
    made = torch.arange(2, 9, 3), torch.linspace(0, 1, 5), torch.eye(3), torch.ones_like(x), x.new_zeros(2)
    joined = (
        torch.cat([x, x.double()], 1),
        torch.stack([x, x], -1),
        x.tril(1),
        x[:, None].expand(-1, 2, -1, -1),
    )
    return [y, *(piece * 2 for piece in (*pieces, *padded, *made, *joined))]


def indexing(x, rows):
    wide = rows[:, None].expand(-1, 3)
    written = x.clone()
    written[rows[:2]] = 5.0
    picked = (
        x[rows],
        x[rows - 4, rows],
        x[:, rows],
        F.embedding(rows, x),
        x.index_select(1, rows),
        x.gather(0, wide),
    )
    return (
        *picked,
        written,
        x.scatter(0, wide[:2], x),
        x.scatter(1, wide[:1], 2.0),
        x.masked_fill(x > 0, -1e9),
    )


def products(x, w):
    return (
        *(x @ w, F.linear(x, w.T, w[0]), x @ x.mT, x[0, 0] @ w, torch.einsum("bij,jk->bki", x, w)),
        *(torch.addmm(w[0], x[0], w, beta=0.5, alpha=2), torch.baddbmm(x @ w, x, w.expand(2, -1, -1))),
    )


def norms(x, v):
    return (
        *(F.layer_norm(x, x.shape[2:]), F.layer_norm(x.movedim(1, -1), (6,), v, v), F.rms_norm(x, (5,))),
        *(F.group_norm(x, 3, v, v), F.batch_norm(x, v, v.abs(), v, v), F.instance_norm(x)),
    )


def convolutions(x, w):
    return (
        *(F.conv2d(x, w, w[:, 0, 0, 0], 2, 1), F.conv2d(x, w[:, :2], None, (1, 2), (2, 0), (2, 1), 2)),
        *(F.conv2d(x, w[:4, :1], padding=(1, 0), groups=4), F.conv1d(x[:, :, 0], w[:, :, 0], stride=3)),
        F.conv_transpose2d(x, w[:4], None, (2, 3), 1, (1, 0), 2, (1, 2)),
        F.conv3d(x[:, None], w[:, None], padding=1),
    )


def transposed_convolutions(x, w):
    return (
        *(
            F.conv_transpose2d(x, w, w[0, :, 0, 0], 2, 1, 1),
            F.conv_transpose2d(x[:1], w, None, (3, 2), 0, 0, 2),
        ),
        *(F.conv_transpose2d(x, w[:, :1], None, (5, 1), (2, 1), (4, 0), 4), F.conv_transpose2d(x, w)),
        F.conv_transpose1d(x[:, :, 0], w[:, :, 0], stride=256),
        F.conv_transpose3d(x[:, :, None], w[:, :, None], None, 2, (0, 2, 1)),
    )


def pools(x):
    return (
        *(*F.max_pool2d(x, 3, 2, 1, return_indices=True), F.max_pool2d(x, 2, ceil_mode=True)),
        *(F.max_pool1d(x[0], 2, dilation=2), F.avg_pool2d(x, 3, 2, 1, ceil_mode=True), F.avg_pool3d(x, 2)),
        *(F.avg_pool2d(x, 3, 2, 1, count_include_pad=False), F.avg_pool2d(x, 2, divisor_override=3)),
        *(F.adaptive_avg_pool2d(x, 1), F.adaptive_avg_pool2d(x, (4, 3)), F.pixel_shuffle(x, 2)),
        *(F.interpolate(x, scale_factor=2), F.interpolate(x, (5, 13), mode="bilinear")),
    )


def attention(q, k):
    attend, mask = F.scaled_dot_product_attention, torch.ones(12, 20, dtype=torch.bool).tril(-1)
    shared = attend(q, k[:, :2], k[:, 2:], enable_gqa=True)
    # The first row of the mask attends to nothing.
    return attend(q, k, k), attend(q, k, k, is_causal=True, scale=0.5), attend(q, k, k, mask), shared


CASES = {
    "arithmetic": (arithmetic, random(5, 7), random(7)),
    "bfloat16": (
        lambda x, y: (x * 0.1 + y, x > 0.1, x.sum(0), x.softmax(1), x @ x.T),
        random(5, 7, dtype=torch.bfloat16),
        random(7, dtype=torch.bfloat16),
    ),
    "float16 and scalar tensors": (
        lambda x, count, scale: (x / count, x * 1e-3 * scale, x // scale, x + scale, x + 0.1),
        random(5, 7, dtype=torch.float16) * 9000,
        torch.tensor(70000),
        torch.tensor(65536.0),
    ),
    "narrow remainders": (lambda x: (x % 0.3, x.fmod(0.3)), random(5, 7, dtype=torch.float16) * 9),
    "narrow quotients": (
        lambda x: (x.div(x.flip(0), rounding_mode="trunc"), x.div(0.3, rounding_mode="trunc")),
        random(4, 600, dtype=torch.bfloat16) * 20,
    ),
    "reciprocal roots": (lambda x: x**-0.5, torch.tensor([-0.0, 0.0, -torch.inf, torch.inf, 4.0])),
    "long range": (lambda x: torch.arange(0, 3 * 2**55 + 1, 2**55) + x, torch.tensor(1)),
    "fp8": (
        lambda x: (x.to(torch.float8_e4m3fn).float(), (x * 99).to(torch.float8_e5m2).float()),
        random(9, 7) * 400,
    ),
    "activations": (activations, random(5, 8) * 4),
    "integers": (integers, random(5, 7, dtype=torch.int32), random(7, dtype=torch.int64)),
    "reductions": (reductions, random(3, 4, 5)),
    "movement": (movement, random(3, 4, 6)),
    "indexing": (indexing, random(5, 6), torch.tensor([3, 0, 4, 3])),
    "products": (products, random(2, 9, 24), random(24, 20)),
    "norms": (norms, random(2, 6, 4, 5), random(6)),
    "convolutions": (convolutions, random(2, 4, 9, 8), random(6, 4, 3, 2)),
    "transposed": (transposed_convolutions, random(2, 4, 7, 6), random(4, 6, 4, 3)),
    "pools": (pools, random(2, 4, 9, 7)),
    "attention": (attention, random(2, 4, 12, 16), random(2, 4, 20, 16)),
}


@pytest.fixture
def interpreted(monkeypatch):
    """Segments run through the graph interpreter, which spares compiling hundreds of kernels."""
    bind = torch_backend._Compiled.bind

    def bind_interpreted(self, values):
        fused, given = bind(self, values)

        def run(*args):
            call = trace_call(fused, args)
            return call.rebuild(interpret(call.graph, call.inputs))

        run.explain = fused.explain
        return TensorCall(run, given)

    monkeypatch.setattr(torch_backend._Compiled, "bind", bind_interpreted)


def check(name):
    function, *args = CASES[name]
    compiled = torch.compile(function, backend="workbench", fullgraph=True, options={"fallback": "error"})
    tolerance = {} if name == "bfloat16" else {"rtol": 1e-5, "atol": 1e-5}
    torch.testing.assert_close(compiled(*args), function(*args), equal_nan=True, **tolerance)
    assert wb.explain_module(compiled, *args).fallbacks == []


@pytest.mark.parametrize("name", CASES)
def test_graphs_match_pytorch(name, interpreted):
    check(name)


@pytest.mark.parametrize("name", ["attention", "bfloat16", "convolutions", "indexing", "transposed"])
def test_kernels_match_pytorch(name):
    check(name)

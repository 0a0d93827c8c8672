"""The backend as a user meets it: modules, weights, gradients, views, shapes and fallbacks."""

import gc
import weakref

import numpy as np
import pytest
import torch
from torch import nn

import workbench as wb
from workbench.frontends.torch.decompositions import decompositions
from workbench.studies.training import task, training_step


@pytest.fixture(autouse=True)
def fresh():
    torch.manual_seed(0)
    torch.compiler.reset()
    with torch.no_grad():
        yield


def compiled(model, **options):
    return torch.compile(model, backend="workbench", options={"fallback": "error", **options})


class Small(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(16, 24), nn.GELU(), nn.LayerNorm(24))

    def forward(self, x):
        return self.layers(x)


def test_a_module_gives_its_fused_function_and_report_without_copies():
    model, x = Small(), torch.randn(9, 16)
    explained = wb.explain_module(model, x)
    assert any(np.shares_memory(array, x.numpy()) for array in explained.args)
    assert any(np.shares_memory(array, model.layers[0].weight.numpy()) for array in explained.args)
    np.testing.assert_allclose(explained.fused(*explained.args)[0], model(x), atol=1e-5)
    assert "layers.0: addmm" in {str(line) for kernel in explained.report.kernels for line in kernel.lines}
    assert explained.fallbacks == []


@pytest.mark.parametrize("freeze", [False, True])
def test_changed_weights_are_noticed(freeze):
    model, other, x = Small(), Small(), torch.randn(9, 16)
    fast, linear = compiled(model, freeze=freeze), model.layers[0]
    changes = [
        lambda: None,
        lambda: linear.weight.mul_(2),
        lambda: model.load_state_dict(Small().state_dict()),
        lambda: setattr(linear.weight, "data", torch.randn(24, 16)),
        lambda: setattr(linear, "weight", nn.Parameter(torch.randn(24, 16))),
        lambda: freeze or linear.weight.data.add_(1),  # which PyTorch does not count
    ]
    for change in changes:
        change()
        torch.testing.assert_close(fast(x), model(x))
    torch.testing.assert_close(compiled(other, freeze=freeze)(x), other(x))
    assert len(wb.explain_module(fast, x).args) == (1 if freeze else 5)


def fused_step(kind):
    def change(model):
        model[0].weight.grad = torch.ones(8, 8)  # only a matrix changes
        kind(model.parameters(), lr=0.1, fused=True).step()

    return change


def new_statistics(model):
    model.train()(torch.randn(32, 8) * 3 + 2)
    model.eval()


def test_frozen_weights_follow_writes_that_pytorch_does_not_count():
    model, x = nn.Sequential(nn.Linear(8, 8), nn.BatchNorm1d(8)).eval(), torch.randn(5, 8)
    fast = compiled(model, freeze=True)
    for change in (fused_step(torch.optim.AdamW), fused_step(torch.optim.SGD), new_statistics):
        before = fast(x)
        change(model)
        assert not torch.allclose(model(x), before)
        torch.testing.assert_close(fast(x), model(x))


def test_frozen_weights_that_keep_their_values_are_not_compiled_again():
    model, x = Small(), torch.randn(9, 16)
    fast = compiled(model, freeze=True)
    fused = wb.explain_module(fast, x).fused
    fused_step(torch.optim.SGD)(nn.Sequential(nn.Linear(8, 8)))
    model.load_state_dict(model.state_dict())
    assert wb.explain_module(fast, x).fused is fused


@pytest.mark.parametrize("freeze", [False, True])
def test_tensors_stay_resizable(freeze):
    model, x = Small(), torch.randn(9, 16)
    fast = compiled(model, freeze=freeze)
    y, explained = fast(x), wb.explain_module(fast, x)
    assert explained.report.kernels
    for tensor in (x, y, *model.parameters()):
        tensor.untyped_storage().resize_(1 << 16)
    torch.testing.assert_close(fast(x), model(x))
    assert explained.args  # arrays that the caller may keep, whose memory must stay where it is
    assert not x.untyped_storage().resizable()


def test_results_keep_their_gaps():
    def function(x):
        spaced = torch.empty_strided((2, 3), (8, 2)).copy_(x * 2)
        return spaced, spaced.as_strided((2,), (8,), 2) + 1

    x = torch.randn(2, 3)
    torch.testing.assert_close(compiled(function)(x), function(x), check_stride=True)


def assign(cache, x):
    cache[1:] = x


def add_to_each(cache, x):
    torch._foreach_add_([cache[1:]], [x])


@pytest.mark.parametrize("store", [assign, add_to_each])
def test_a_write_into_an_argument_passes_gradients_on(store):
    with torch.enable_grad():
        x, cache = torch.ones(2, requires_grad=True), torch.zeros(3)
        compiled(store)(cache, x)
        (cache * torch.arange(3)).sum().backward()
    assert x.grad.tolist() == [1, 2]


def test_a_product_that_is_scaled_by_zero_is_not_read():
    x, product = torch.ones(6, 6), torch.full((6, 6), torch.nan)
    assert compiled(lambda x, z: torch.addmm(x, z, x, alpha=0))(x, product).equal(x)


def test_frozen_copies_go_with_their_module():
    model, x = Small(), torch.randn(9, 16)
    fused = weakref.ref(wb.explain_module(compiled(model, freeze=True), x).fused)
    del model
    gc.collect()
    gc.collect()
    assert fused() is None


def test_gradients_are_pytorchs():
    model, x = Small().double(), torch.randn(9, 16).double()
    with torch.enable_grad():
        expected = torch.autograd.grad(model(x).square().sum(), list(model.parameters()))
        loss = compiled(model)(x).square().sum()
        torch.testing.assert_close(torch.autograd.grad(loss, list(model.parameters())), expected)


@pytest.mark.parametrize("name", ["mlp", "transformer"])
def test_training_follows_eagers_loss_curve(name):
    with torch.enable_grad():
        ours, theirs = (training_step(task(name, 2), backend) for backend in ("workbench", None))
        torch.testing.assert_close(
            [ours() for _ in range(4)], [theirs() for _ in range(4)], rtol=1e-5, atol=0
        )


@pytest.mark.parametrize("options", [{"is_causal": True}, {"attn_mask": torch.ones(6, 7).tril(-1) > 0}])
def test_attention_is_trained_in_kernels(options):
    def loss(*tensors):
        return torch.nn.functional.scaled_dot_product_attention(*tensors, **options).sin().sum()

    with torch.enable_grad():
        tensors = [torch.randn(2, 3, rows, 8, dtype=torch.float64, requires_grad=True) for rows in (6, 7, 7)]
        got, expected = (torch.autograd.grad(each(*tensors), tensors) for each in (compiled(loss), loss))
    torch.testing.assert_close(got, expected)


def test_operators_that_we_lack_run_in_pytorch():
    def function(x):
        ordered, places = (x * 2).T.sort(-1)
        return torch.fft.rfft(ordered + 1).abs() * places.sum(), x.exp() + torch.rand(6)

    fast, x = compiled(function), torch.randn(5, 6)
    results = []
    for variant in (fast, function):
        torch.manual_seed(1)
        results.append(variant(x))
    torch.testing.assert_close(*results)
    explained = wb.explain_module(fast, x)
    assert {"aten.sort.default", "aten._fft_r2c.default"} <= {entry.function for entry in explained.fallbacks}
    assert "Left to PyTorch" in repr(explained)
    with pytest.raises(ValueError, match=r"\.parts"):
        _ = explained.fused


def test_views_strides_and_writes_are_as_in_eager_pytorch():
    def function(x, counter):
        counter += 1
        y = x.T * 2
        return x[1:], y, y[:, ::2], x.expand(2, -1, -1)

    x, counter = torch.randn(5, 6), torch.zeros(2)
    results = compiled(function)(x, counter)
    torch.testing.assert_close(results, function(x, torch.zeros(2)), check_stride=True)
    assert counter.tolist() == [1, 1]
    assert results[0].data_ptr() == x[1].data_ptr()
    assert results[1].data_ptr() == results[2].data_ptr()


def test_shapes_and_numbers_may_change():
    def function(x, factor):
        return (x.reshape(-1)[: x.shape[0] + 1] * factor).softmax(0) / x.shape[0], x.shape[0] * 2

    fast = compiled(function)
    for rows, factor in ((3, 0.5), (4, 0.25), (7, 2.0), (4, 3.0)):
        x = torch.randn(rows, 5)
        torch.testing.assert_close(fast(x, factor), function(x, factor))


def test_a_transformer_layer_under_inference_mode():
    with torch.inference_mode():
        model = nn.TransformerEncoderLayer(32, 2, 32, batch_first=True).eval()
        x, padding = torch.randn(2, 12, 32), torch.arange(12) >= torch.tensor([[12], [7]])
        fast = compiled(model, freeze=True)
        torch.testing.assert_close(fast(x, None, padding), model(x, None, padding))
        assert wb.explain_module(fast, x, None, padding).fallbacks == []


@pytest.mark.parametrize("norm_first", [False, True])
def test_the_layers_that_pytorch_fuses_are_decomposed(norm_first):
    layer = nn.TransformerEncoderLayer(
        8, 2, 8, activation="gelu", batch_first=True, norm_first=norm_first
    ).eval()
    attention = layer.self_attn
    weights = 8, 2, attention.in_proj_weight, torch.randn(24), *attention.out_proj.parameters()
    x, causal = torch.randn(3, 3, 8), torch.ones(3, 3, dtype=torch.bool).triu(1)
    rules = decompositions()
    attend = torch.ops.aten._native_multi_head_attention.default
    for mask, kind in ((None, None), (causal, 0), (causal, 1), (causal.expand(3, 2, 3, 3), 2)):
        args = x, x, x, *weights, mask, True, norm_first, kind
        torch.testing.assert_close(rules[attend](*args), attend(*args))
    encode = torch.ops.aten._transformer_encoder_layer_fwd.default
    parts = layer.norm1, layer.norm2, layer.linear1, layer.linear2
    args = x, *weights, True, norm_first, 1e-5, *(weight for part in parts for weight in part.parameters())
    torch.testing.assert_close(rules[encode](*args), encode(*args))


def test_bad_indices_and_options_raise():
    fast = compiled(nn.Embedding(4, 3))
    for index in (-1, 4):
        with pytest.raises(IndexError):
            fast(torch.tensor([0, index]))
    with pytest.raises(Exception, match="freeze must be True or False"):
        compiled(Small(), freeze="yes")(torch.randn(9, 16))


def test_an_integer_that_changes_at_each_step_is_a_run_time_value():
    table = torch.randn(40, 8)

    def step(x, t):
        return torch.where(torch.arange(8) > t - 9, x * t, table[t + 1] / t) + (x.long() // t)

    fast, x, counts = compiled(step), torch.randn(5, 8) * 30, []
    for t in range(5, 15):
        torch.testing.assert_close(fast(x, t), step(x, t))
        counts.append(wb.explain_module(fast, x, t).fused._specializations.traces)
    assert counts[3] == counts[-1]

"""`RNN`, `GRU` and `LSTM`. The inputs of all steps meet their weights in one product, before the loop."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.frontends.layers import functions
from workbench.frontends.layers.tensors import Tensor, cast, filled, lifted, require_none, split, widened
from workbench.frontends.onnx.registry import OPERATORS, operator
from workbench.process.forks import no_fork

Activation = Callable[[Tensor], Tensor]
#: From a step's weighted input and the state, the next state. The hidden state comes first.
Cell = Callable[[Tensor, Sequence[Tensor]], Sequence[Tensor]]

_SHARED = "activation_alpha activation_beta activations clip direction hidden_size layout"
_DIRECTIONS = {"forward": (False,), "reverse": (True,), "bidirectional": (False, True)}
_CHOICES: dict[str, Any] = {"direction": tuple(_DIRECTIONS), "layout": (0, 1)}

#: How many of `alpha` and `beta` each activation takes.
_ACTIVATIONS = {
    **dict.fromkeys(("Relu", "Tanh", "Sigmoid", "Softsign", "Softplus"), 0),
    **dict.fromkeys(("LeakyRelu", "ThresholdedRelu", "Elu"), 1),
    **dict.fromkeys(("Affine", "ScaledTanh", "HardSigmoid"), 2),
}
_WITHOUT_OPERATOR: dict[str, Callable[..., Tensor]] = {
    "Affine": lambda x, alpha=1.0, beta=0.0: alpha * x + beta,
    "ScaledTanh": lambda x, alpha=1.0, beta=1.0: alpha * np.tanh(beta * x),
}


@dataclass(frozen=True)
class _Pass:
    """One direction of a layer."""

    number: int
    recurrence: Tensor  # hidden by gates
    input_bias: Tensor
    hidden_bias: Tensor
    activations: Sequence[Activation]
    clip: float | None

    def gate(self, position: int, x: Tensor) -> Tensor:
        limited = x if self.clip is None else np.clip(x, -self.clip, self.clip)
        return self.activations[position](limited)


def _activations(names: Sequence[Any], alphas: Iterator[float], betas: Iterator[float]) -> list[Activation]:
    """Each one that takes a parameter uses up the next of that list."""
    spellings, chosen = {name.lower(): name for name in _ACTIVATIONS}, list[Activation]()
    for given in names:
        text = given.decode(errors="replace") if isinstance(given, bytes) else str(given)
        if (name := spellings.get(text.lower())) is None:
            raise ValueError(f"the activation {text!r} is none of {', '.join(_ACTIVATIONS)}")
        wanted = (("alpha", alphas), ("beta", betas))[: _ACTIVATIONS[name]]
        parameters = {key: value for key, values in wanted if (value := next(values, None)) is not None}
        chosen.append(
            functools.partial(_WITHOUT_OPERATOR.get(name) or OPERATORS[name].function, **parameters)
        )
    return chosen


def _require_shape(name: str, tensor: Tensor, *shape: int) -> None:
    if tensor is not None and tensor.shape != shape:
        raise ValueError(f"{name} must have the shape {shape}, not {tensor.shape}")


def _layer(
    prepare: Callable[[_Pass], tuple[Tensor, Cell]],
    gates: int,
    defaults: Sequence[str],
    tensors: Sequence[Tensor],
    initial: Sequence[Tensor],
    *,
    activation_alpha: Sequence[float] = (),
    activation_beta: Sequence[float] = (),
    activations: Sequence[bytes] = (),
    clip: float | None = None,
    direction: str = "forward",
    hidden_size: int | None = None,
    layout: int = 0,
) -> tuple[Tensor, ...]:
    """`prepare` gives the bias that can be added before the loop, and the cell."""
    dtype, backwards = tensors[0].dtype, _DIRECTIONS[direction]
    x, weights, recurrence, bias, lengths = map(widened, tensors)
    if x.ndim != 3:
        raise ValueError(f"X must have 3 axes, not {x.ndim}")
    x = x.swapaxes(0, 1) if layout else x
    (steps, batch, width), hidden, passes = x.shape, hidden_size or recurrence.shape[-1], len(backwards)
    _require_shape("W", weights, passes, gates * hidden, width)
    _require_shape("R", recurrence, passes, gates * hidden, hidden)
    _require_shape("B", bias, passes, 2 * gates * hidden)
    _require_shape("sequence_lens", lengths, batch)
    for state in initial:
        _require_shape("an initial state", state, *((batch, passes) if layout else (passes, batch)), hidden)
    if lengths is not None:
        require_none((lengths < 0) | (lengths > steps), ValueError, f"sequence_lens must be 0 to {steps}")
    names: Sequence[Any] = activations or [*defaults] * passes
    if len(names) < len(defaults) * passes:
        raise ValueError(f"it needs {len(defaults) * passes} activations, not {len(names)}")
    chosen = _activations(names, iter(activation_alpha), iter(activation_beta))
    bias = np.zeros((passes, 2 * gates * hidden), x.dtype) if bias is None else bias
    results = []
    for number, is_backward in enumerate(backwards):
        biases = split(bias[number], [gates * hidden] * 2, 0)
        own = chosen[number * len(defaults) :]
        early_bias, cell = prepare(_Pass(number, recurrence[number].T, biases[0], biases[1], own, clip))
        weighted = functions.matmul(x.reshape(steps * batch, width), weights[number].T) + early_bias
        state = [
            filled((batch, hidden), 0, x.dtype)
            if s is None
            else widened(s[:, number] if layout else s[number])
            for s in initial
        ]
        results.append(
            _run(cell, weighted.reshape(steps, batch, gates * hidden), state, lengths, is_backward)
        )
    outputs, *finals = (list(map(lifted, column)) for column in zip(*results, strict=True))
    y = np.stack(outputs, 1)
    stacked = y.transpose(2, 0, 1, 3) if layout else y, *(np.stack(final, layout) for final in finals)
    return tuple(cast(result, dtype) for result in stacked)


def _run(
    cell: Cell, weighted: Tensor, initial: Sequence[Tensor], lengths: Tensor, is_backward: bool
) -> list[Tensor]:
    """The hidden state of each step, which is zero past a sequence's length, and then the last state."""
    with no_fork:
        from workbench.frontends.layers.control import Step, loop  # most models have no use for it

    order, steps = slice(None, None, -1 if is_backward else 1), len(weighted)
    sequence = lifted(weighted)[order]

    def step(counter: Tensor, state: Sequence[Tensor]) -> Step:
        following = cell(sequence[counter], list(map(lifted, state)))
        if lengths is None:
            return Step(following, following[:1])
        is_inside = (lifted(lengths) > (steps - 1 - counter if is_backward else counter))[:, None]
        kept = [np.where(is_inside, new, old) for new, old in zip(following, state, strict=True)]
        return Step(kept, [np.where(is_inside, following[0], 0)])

    last = loop(np.array(steps, np.int64), initial, step)
    outputs = last.rows[0][order] if steps else np.zeros((0, *initial[0].shape), weighted.dtype)
    if lengths is None:
        return [outputs, *last.state]
    # An empty sequence ends in zeros, and not in its initial state, as in ONNX Runtime.
    return [outputs, *(np.where(lifted(lengths)[:, None] > 0, state, 0) for state in last.state)]


@operator("RNN", also=_SHARED, **_CHOICES)
def _rnn(
    x: Tensor, w: Tensor, r: Tensor, b: Tensor = None, lengths: Tensor = None, h: Tensor = None, **shared: Any
) -> tuple[Tensor, ...]:
    def prepare(own: _Pass) -> tuple[Tensor, Cell]:
        def cell(weighted: Tensor, state: Sequence[Tensor]) -> list[Tensor]:
            return [own.gate(0, weighted + state[0] @ own.recurrence)]

        return own.input_bias + own.hidden_bias, cell

    return _layer(prepare, 1, ["Tanh"], (x, w, r, b, lengths), [h], **shared)


@operator("GRU", also=_SHARED, **_CHOICES)
def _gru(
    x: Tensor,
    w: Tensor,
    r: Tensor,
    b: Tensor = None,
    lengths: Tensor = None,
    h: Tensor = None,
    *,
    linear_before_reset: int = 0,
    **shared: Any,
) -> tuple[Tensor, ...]:
    def prepare(own: _Pass) -> tuple[Tensor, Cell]:
        size = len(own.recurrence)
        sizes = [2 * size, size]

        def cell(weighted: Tensor, state: Sequence[Tensor]) -> list[Tensor]:
            (hidden,), (for_gates, for_candidate) = state, split(weighted, sizes, 1)
            if linear_before_reset:
                to_gates, to_candidate = split(hidden @ own.recurrence + own.hidden_bias, sizes, 1)
                update, reset = split(own.gate(0, for_gates + to_gates), [size] * 2, 1)
                candidate = own.gate(1, for_candidate + reset * to_candidate)
            else:
                to_gates, to_candidate = split(own.recurrence, sizes, 1)
                update, reset = split(own.gate(0, for_gates + hidden @ to_gates), [size] * 2, 1)
                candidate = own.gate(1, for_candidate + (reset * hidden) @ to_candidate)
            return [(1 - update) * candidate + update * hidden]

        return own.input_bias if linear_before_reset else own.input_bias + own.hidden_bias, cell

    return _layer(prepare, 3, ["Sigmoid", "Tanh"], (x, w, r, b, lengths), [h], **shared)


@operator("LSTM", also=_SHARED, **_CHOICES)
def _lstm(
    x: Tensor,
    w: Tensor,
    r: Tensor,
    b: Tensor = None,
    lengths: Tensor = None,
    h: Tensor = None,
    c: Tensor = None,
    p: Tensor = None,
    *,
    input_forget: int = 0,
    **shared: Any,
) -> tuple[Tensor, ...]:
    def prepare(own: _Pass) -> tuple[Tensor, Cell]:
        size = len(own.recurrence)
        _require_shape("P", p, len(r), 3 * size)
        peepholes = None if p is None else split(widened(p[own.number]), [size] * 3, 0)

        def gate(position: int, total: Tensor, memory: Tensor) -> Tensor:
            return own.gate(0, total if peepholes is None else total + peepholes[position] * memory)

        def cell(weighted: Tensor, state: Sequence[Tensor]) -> list[Tensor]:
            hidden, memory = state
            to_input, to_output, to_forget, to_cell = split(weighted + hidden @ own.recurrence, [size] * 4, 1)
            admitted = gate(0, to_input, memory)
            kept = 1 - admitted if input_forget else gate(2, to_forget, memory)
            memory = kept * memory + admitted * own.gate(1, to_cell)
            return [gate(1, to_output, memory) * own.activations[2](memory), memory]

        return own.input_bias + own.hidden_bias, cell

    return _layer(prepare, 4, ["Sigmoid", "Tanh", "Tanh"], (x, w, r, b, lengths), [h, c], **shared)

"""Training steps of small PyTorch models: eager, under Inductor and under our backend."""

import copy
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import nn


class Task(NamedTuple):
    model: nn.Module
    inputs: torch.Tensor
    labels: torch.Tensor


class _Transformer(nn.Module):
    def __init__(self, words: int, width: int, layers: int) -> None:
        super().__init__()
        self.embedding, self.head = nn.Embedding(words, width), nn.Linear(width, words)
        layer = nn.TransformerEncoderLayer(
            width, 4, 4 * width, 0.0, "gelu", batch_first=True, norm_first=True
        )
        self.layers = nn.TransformerEncoder(layer, layers, nn.LayerNorm(width), enable_nested_tensor=False)

    def forward(self, tokens: torch.Tensor) -> Any:
        return self.head(self.layers(self.embedding(tokens))).flatten(0, 1)


def task(name: str, batch: int) -> Task:
    """`batch` counts the transformer's sequences, and the MLP gets 32 rows for each."""
    torch.manual_seed(0)
    if name == "transformer":
        tokens = torch.randint(1000, (batch, 64))
        return Task(_Transformer(1000, 128, 2), tokens, tokens.roll(1, 1).flatten())
    layers = nn.Linear(784, 512), nn.GELU(), nn.Linear(512, 512), nn.GELU(), nn.Linear(512, 10)
    return Task(nn.Sequential(*layers), torch.randn(32 * batch, 784), torch.randint(10, (32 * batch,)))


def training_step(given: Task, backend: str | None) -> Callable[[], float]:
    """Forward, backward and a step of SGD, on a copy of the model. The loss is compiled with the model."""
    model = copy.deepcopy(given.model)
    optimizer = torch.optim.SGD(model.parameters(), 0.05)

    def loss_of(inputs: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
        return nn.functional.cross_entropy(model(inputs), labels)

    forward = torch.compile(loss_of, backend=backend, fullgraph=True, dynamic=False) if backend else loss_of

    def step() -> float:
        optimizer.zero_grad()
        loss = forward(given.inputs, given.labels)
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        return loss.item()

    return step

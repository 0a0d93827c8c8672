"""Random chains of views, copies and writes, in which NumPy's rules for strides decide what aliases."""

import random

import numpy as np
import pytest

from tests.frontends.numpy.harness import check, eagerly


def argument():
    return {"a": np.arange(4 * 6 * 7.0).reshape(4, 6, 7)[:, :, 1:].transpose(1, 0, 2), "i": 1}


def random_key(rng, shape):
    def item(extent):
        start, stop = (rng.choice([None, None, rng.randint(-extent, extent)]) for _ in range(2))
        window = f"slice({start}, {stop}, {rng.choice([1, 1, 2, -1])})"
        picks = [str(rng.randrange(-extent, extent)), "[0, -1]", "i % 1"] if extent else []
        return rng.choice([window, window, ":", ":", "None, :", *picks])

    return "[" + "".join(f"{item(extent)}, " for extent in shape[: rng.randint(0, len(shape))]) + "...]"


def random_step(rng, name, array):
    axes = rng.sample(range(array.ndim), array.ndim)
    steps = [random_key(rng, array.shape)] * 4 + [f".transpose({axes})"] * 2
    steps += [f".reshape({[array.shape[axis] for axis in axes]})", f".ravel('{rng.choice('CFKA')}')"]
    steps += [" + 1", ".astype(np.float32)", f".copy('{rng.choice('CFKA')}')"]
    if array.ndim > 1:
        steps += [
            f".reshape({array.shape[0] * array.shape[1]}, *{array.shape[2:]})",
            f".max({axes[0]}, initial=0)",
        ]
        steps += [f" * {name}[:1].copy()", f".cumsum({axes[0]})"]
    return name + rng.choice(steps)


def random_program(seed):
    rng, statements, names = random.Random(seed), [], ["a"]
    for number in range(6):
        name = rng.choice(names[-2:])
        (array,) = eagerly("; ".join([*statements, name]), argument())
        if isinstance(array, np.ndarray) and array.ndim:
            statements.append(f"b{number} = {random_step(rng, name, array)}")
            names.append(f"b{number}")
            if rng.random() < 0.4:
                statements.append(f"{name}{random_key(rng, array.shape)} += {number + 1}")
    return "; ".join([*statements, ", ".join(names)])


@pytest.mark.parametrize("batch", range(4))
def test_random_views(batch):
    for seed in range(100 * batch, 100 * batch + 100):
        check(random_program(seed), argument)

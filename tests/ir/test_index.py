"""Index expressions and maps, against brute force."""

import math
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.analysis.overlap import covering_axes, disjoint
from workbench.ir.index import Axis, Clamp, Index, Quotient, Remainder
from workbench.ir.index_map import IndexMap, coordinates, evaluate_index

SHAPE = (4, 6, 5)
AXES = [Axis(extent, number) for number, extent in enumerate(SHAPE)]
GRID = dict(zip(AXES, np.indices(SHAPE), strict=True))

thorough = settings(max_examples=300, deadline=None, derandomize=True, database=None)
randoms = st.randoms(use_true_random=True)


def expression(rng, depth, leaves=GRID):
    """A random expression, and its value at every point, computed with no simplification."""
    if depth == 0:
        axis = rng.choice(AXES)
        return Index.of(axis), leaves[axis]
    index, values = expression(rng, depth - 1, leaves)
    number = rng.choice((1, 2, 2, 3, 4, 4, 5, 6, 6, 8, 12, 20, 30))
    signed = rng.choice((number, number, -number))
    match rng.randrange(8):
        case 0:
            return index + signed, values + signed
        case 1:
            return index // number, values // number
        case 2:
            return index % number, values % number
        case 3:
            return (index * -1 + signed) % number, (signed - values) % number
        case 4:
            return index.clamp(number), np.clip(values, 0, number - 1)
        case 5:
            other = rng.choice((number, number, 1, 3))
            return index // number * number + index % other, values // number * number + values % other
    other, other_values = expression(rng, rng.randrange(depth), leaves)
    return index * signed + other, values * signed + other_values


def evaluated(index):
    return np.broadcast_to(evaluate_index(index, GRID), SHAPE)


@thorough
@given(randoms)
def test_simplification_keeps_every_value_within_the_stated_range(rng):
    for depth in range(1, 7):
        index, values = expression(rng, depth)
        assert np.array_equal(evaluated(index), values), index
        assert index.low <= values.min() <= values.max() <= index.high, index
        for atom in index.atoms():
            if isinstance(atom, Quotient | Remainder):  # kernels divide unsigned
                assert atom.inner.low >= 0, index
            assert not (isinstance(atom, Clamp) and atom.inner.within(atom.extent)), index


@thorough
@given(randoms)
def test_substitution_is_composition(rng):
    inner = {axis: expression(rng, 2) for axis in AXES}
    replacements = {axis: index % axis.extent for axis, (index, _) in inner.items()}
    leaves = {axis: values % axis.extent for axis, (_, values) in inner.items()}
    outer, values = expression(rng, 4, leaves)
    assert np.array_equal(evaluated(outer.substitute(replacements)), values)


@thorough
@given(randoms)
def test_accesses_that_are_called_disjoint_share_no_element(rng):
    for _ in range(10):
        (first, ours), (second, theirs) = expression(rng, 2), expression(rng, 3)
        assert not (disjoint((first,), (second,)) and np.intersect1d(ours, theirs).size)


def test_disjoint_knows_ranges_and_strides():
    i = Index.of(AXES[0])
    assert disjoint((i,), (i + 4,))
    assert disjoint((i * 2,), (i * 2 + 1,))
    assert not disjoint((i,), (i + 3,))


def test_covering_axes_needs_each_element_exactly_once():
    i, j = coordinates((4, 6))
    assert covering_axes((j, i), (6, 4)) == (j.as_axis, i.as_axis)
    assert covering_axes((i * 6 + j,), (24,)) == (i.as_axis, j.as_axis)
    for point, shape in [((i + j,), (9,)), ((i, j), (5, 6)), ((i * 5 + j,), (24,)), ((i, j + 1), (4, 6))]:
        assert covering_axes(point, shape) is None


def random_view(rng, array):
    """A NumPy view of `array`, and the map that should describe it."""
    shape = array.shape
    match rng.randrange(4):
        case 0:
            order = rng.sample(range(array.ndim), array.ndim)
            return array.transpose(order), IndexMap.transpose(shape, order)
        case 1:
            steps = [rng.choice((1, 1, 2, -1)) for _ in shape]
            starts = [
                n - 1 if step < 0 else rng.randrange(min(n, 2)) for n, step in zip(shape, steps, strict=True)
            ]
            view = array[tuple(slice(start, None, step) for start, step in zip(starts, steps, strict=True))]
            return view, IndexMap.window(view.shape, starts, steps)
        case 2 if array.size < 200:
            wider = (2, *(3 if n == 1 else n for n in shape))
            return np.broadcast_to(array, wider), IndexMap.broadcast(shape, wider)
    extents = []
    for _ in range(rng.randrange(3)):
        rest = array.size // math.prod(extents)
        extents.append(rng.choice([d for d in range(1, rest + 1) if rest % d == 0]))
    view = array.reshape(*extents, -1)
    return view, IndexMap.reshape(shape, view.shape)


@pytest.mark.parametrize("first_seed", [0, 150])
def test_chains_of_views_compose_to_what_numpy_reads(first_seed):
    source = np.arange(120).reshape(SHAPE)
    for rng in map(random.Random, range(first_seed, first_seed + 150)):
        view, composed = source, IndexMap.identity(SHAPE)
        for _ in range(5):
            view, step = random_view(rng, view)
            composed = composed.then(step)
            assert np.array_equal(source[composed.evaluate()], view), composed


@pytest.mark.parametrize("between", [(120,), (24, 5), (4, 30), (2, 2, 3, 2, 5), (1, 120, 1)])
def test_a_reshape_and_its_inverse_cancel(between):
    there, back = IndexMap.reshape(SHAPE, between), IndexMap.reshape(between, SHAPE)
    assert there.then(back) == IndexMap.identity(SHAPE)


def test_rolls_add_up():
    index = i = Index.of(AXES[1])
    for _ in range(1000):
        index = (index + 1) % 6
    assert index is (i + 1000) % 6

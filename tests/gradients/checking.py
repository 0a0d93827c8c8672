"""Checks a gradient against finite differences of the plain function."""

import copy

import numpy as np

import workbench as wb
from workbench.frontends.nested import leaves_of, map_nested
from workbench.fused import function_of


def weighed(function):
    """A scalar that each element of each result bears on."""

    def loss(*args):
        total = 0.0
        for leaf in leaves(function(*args)):
            weights = np.cos(1.0 + np.arange(np.size(leaf))).reshape(np.shape(leaf))
            total = total + np.sum(np.real(leaf) * weights + np.imag(leaf) * weights**2)
        return total

    return loss


def leaves(value):
    if isinstance(value, tuple | list):
        return [leaf for item in value for leaf in leaves(item)]
    return [] if value is None else [value]


def slope(function, args, directions, step=1e-4):
    """Of the fourth order."""

    def at(multiple):
        moved = iter(directions)
        shifted = map_nested(
            lambda x: x + multiple * step * next(moved) if is_float(x) else x, copy.deepcopy(args)
        )
        return function(*shifted)

    return (8 * (at(1) - at(-1)) - (at(2) - at(-2))) / (12 * step)


def is_float(value):
    return np.asarray(value).dtype.kind in "fc"


def check(loss, *args, compiled=True, step=1e-4, **options):
    """By every argument that holds floats, in two random directions. Returns the fused gradient."""
    positions = tuple(at for at, each in enumerate(args) if all(map(is_float, leaves_of(each))))
    fused, before = wb.value_and_grad(loss, positions, **options), copy.deepcopy(args)
    value, gradients = (fused if compiled else function_of(fused))(*args)
    np.testing.assert_equal(args, before)
    np.testing.assert_allclose(value, loss(*before), 1e-10, 1e-12)
    rng, gradients = np.random.default_rng(5), list(leaves_of(gradients))
    for gradient, given in zip(gradients, leaves_of([args[at] for at in positions]), strict=True):
        assert (gradient.shape, gradient.dtype) == (np.shape(given), np.asarray(given).dtype)
    for _ in range(2):
        directions = [
            rng.standard_normal(each.shape)
            + (1j * rng.standard_normal(each.shape) if np.iscomplexobj(each) else 0)
            for each in gradients
        ]
        terms = np.concatenate([np.ravel(g * d).real for g, d in zip(gradients, directions, strict=True)])
        np.testing.assert_allclose(
            terms.sum(), slope(loss, args, directions, step), 0, 1e-6 * (1 + abs(terms).sum())
        )
    return fused


def along(loss, args):
    """The derivative of `loss` in one direction, as a function that can be differentiated again."""
    positions = tuple(at for at, each in enumerate(args) if is_float(each))
    return weighed(wb.grad(loss, positions))

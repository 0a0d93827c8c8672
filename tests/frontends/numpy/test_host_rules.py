"""Each rule for the results of a host call, against the call itself."""

import ast
import itertools
import warnings

import numpy as np
import pytest

from tests.frontends.numpy.harness import MODULES, axis_order, cases
from workbench.frontends.nested import map_nested
from workbench.frontends.numpy.host_rules import Form, by_rule, forms
from workbench.frontends.tracing.layout import Layout
from workbench.ir.index_map import IndexMap

CASES = cases("host_rules")
DTYPES = ["?", "i1", "u1", "i2", "i4", "i8", "u8", "f2", "f4", "f8", "c8", "c16"]
MIXED = [("f4", "f8"), ("i2", "f4"), ("f8", "c8"), ("i8", "u1"), ("c8", "i4")]
SHAPES = [(9,), (5, 8), (8, 5), (1, 6), (6, 1), (2, 4, 7), (3, 2, 5, 4)]
LAYOUTS = {
    "row-major": lambda x: x,
    "column-major": np.asfortranarray,
    "strided": lambda x: np.repeat(x, 2, -1)[..., ::-2][..., ::-1],
    "rotated": lambda x: np.moveaxis(np.moveaxis(x, 0, -1).copy(), -1, 0),
    "broadcast": lambda x: np.broadcast_to(x[:1], x.shape),
}


def operands(shape, dtypes, arrange):
    rng, (first, second) = np.random.default_rng(0), dtypes
    *batch, rows, columns = (1, *shape) if len(shape) == 1 else shape
    return {
        "a": arrange(rng.uniform(1, 9, shape).astype(first)),
        "b": arrange(rng.uniform(1, 9, shape).astype(second)),
        "q": arrange(np.tile(np.eye(columns, dtype=first), (*batch, 1, 1))),
        "v": np.arange(columns).astype(second),
        "w": np.arange(rows).astype(second),
    }


def parsed(case, given):
    """The function, the arguments and the keywords of a call."""
    call = ast.parse(case, mode="eval").body
    function, call.func = ast.unparse(call.func), ast.Name("parts")
    scope = {**MODULES, **given, "parts": lambda *args, **kwargs: (args, kwargs)}
    return eval(function, MODULES.copy()), *eval(ast.unparse(call), scope)


def as_form(item):
    if not isinstance(item, np.ndarray):
        return item
    strides = tuple(stride // item.itemsize for stride in item.strides)
    return Form(Layout(IndexMap.identity(item.shape), strides), item.dtype)


def summary(result):
    if type(result) is not Form:
        return result.shape, result.dtype, axis_order(result), isinstance(result, np.ndarray)
    order = result.order or range(result.ndim)
    moving = [axis for axis in order if result.shape[axis] > 1]
    return result.shape, result.dtype, moving, result.stays_array or bool(result.shape)


def check_rule(case, variants):
    ruled, wrong = 0, []
    for shape, dtypes, layout in variants:
        function, args, kwargs = parsed(case, operands(shape, dtypes, LAYOUTS[layout]))
        try:
            with warnings.catch_warnings(action="ignore"):
                expected = function(*args, **kwargs)
        except (TypeError, ValueError, IndexError, ZeroDivisionError):
            continue
        if (got := by_rule(function, *map_nested(as_form, (args, kwargs)))) is not None:
            ruled += 1
            ours, theirs = (
                (type(x) if isinstance(x, tuple) else None, map_nested(summary, x)) for x in (got, expected)
            )
            if ours != theirs:
                wrong.append((shape, dtypes, layout, ours[1], theirs[1]))
    assert ruled
    assert not wrong, (len(wrong), wrong[:3])


@pytest.mark.parametrize("case", CASES)
def test_a_rule_gives_what_the_call_returns(case):
    dtypes = [("u1", "u1"), ("f4", "f4"), ("c16", "c16")]
    check_rule(case, itertools.product([(5, 8), (8, 5)], dtypes, ["row-major", "column-major"]))


@pytest.mark.sweep
@pytest.mark.parametrize("case", CASES)
def test_a_rule_holds_for_every_dtype_and_layout(case):
    dtypes = [*((dtype, dtype) for dtype in DTYPES), *MIXED]
    large = itertools.product([(610, 67), (66, 131)], [("u1", "u1"), ("f4", "f4")], LAYOUTS)
    check_rule(case, [*itertools.product(SHAPES, dtypes, LAYOUTS), *large])


def test_every_rule_has_a_case():
    called = {eval(case.partition("(")[0], MODULES.copy()) for case in CASES}
    of_ufuncs = {
        getattr(np.ufunc, name) for name in ("__call__", "outer", "reduce", "accumulate", "reduceat")
    }
    assert set(forms._RULES) - of_ufuncs <= called

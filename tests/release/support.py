from pathlib import Path

import numpy as np

from tests.release.programs import ARGUMENTS

STORED = Path(__file__).resolve().parent / "stored"


def assert_gives_numpys_answer(fused):
    """In its results, and in what it leaves in its arguments."""
    function = fused.__wrapped__
    outcomes = []
    for candidate in (fused, function):
        args = ARGUMENTS[function]()
        result = candidate(*args)
        results = () if result is None else result if isinstance(result, tuple) else (result,)
        outcomes.append([*results, *args])
    for got, expected in zip(*outcomes, strict=True):
        allowed = 32 * np.finfo(expected.dtype).eps * np.abs(expected).max()
        np.testing.assert_allclose(got, expected, rtol=0, atol=allowed, strict=True)


def assert_honoured(recipe, report):
    """A later planner may have further choices, but keeps each of these."""
    assert {key: report.recipe.get(key) for key in recipe} == dict(recipe)

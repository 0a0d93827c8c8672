"""Calls a fused function beside its eager self."""

import numpy as np

import workbench as wb
from tests.random_programs.bounds import distance
from tests.random_programs.oracle import quietly
from workbench.evidence.arguments import private_copy
from workbench.evidence.checking import Reference
from workbench.frontends.nested import labelled_leaves
from workbench.fused import function_of

#: Shorter than a vector, and long enough for interleaved vectors with a partial one at the end.
RAGGED = (3, 211)


def fuse(function, **options):
    return function if isinstance(function, wb.Fused) else wb.fuse(function, fallback="error", **options)


def assert_exact(function, *args):
    """NumPy's types and bits, NaN payloads aside, in the result and in the arguments. Returns the result."""
    fused, ours, theirs = fuse(function), private_copy(args), private_copy(args)
    with quietly():
        result, expected = fused(*ours), function_of(fused)(*theirs)
        outcomes = (
            dict(labelled_leaves((result, ours), "call")),
            dict(labelled_leaves((expected, theirs), "call")),
        )
        assert outcomes[0].keys() == outcomes[1].keys()
        for path, got in outcomes[0].items():
            wanted = outcomes[1][path]
            assert type(got) is type(wanted), path
            got, wanted = np.asarray(got), np.asarray(wanted)
            assert (got.dtype, got.shape) == (wanted.dtype, wanted.shape), path
            assert not distance(got, wanted).any(), (path, got, wanted)
    return result


def assert_in_contract(function, *args):
    verdict = Reference(function, args).check(fuse(function))
    assert verdict.ok, verdict.detail


def normal(*shape, dtype=np.float32):
    return np.random.default_rng(sum(shape)).standard_normal(shape).astype(dtype)

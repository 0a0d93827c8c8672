"""Host calls inside compiled functions."""

import numpy as np
import pytest
import scipy.linalg

import workbench as wb
from tests.frontends.numpy.harness import check
from workbench.frontends.numpy.host_rules import forms


def test_code_sees_the_real_length_of_a_result():
    def lengths(x, a):
        return len(np.fft.rfft(x)), np.linalg.svd(a, compute_uv=False).size, len(np.packbits(x > 0))

    assert wb.fuse(lengths)(np.ones(1024), np.ones((100, 70))) == (513, 70, 128)


@pytest.mark.parametrize("factorize", [np.linalg.cholesky, scipy.linalg.cho_factor])
def test_an_unused_call_still_raises(factorize):
    @wb.fuse
    def checked(matrix):
        factorize(matrix)
        return matrix

    np.testing.assert_array_equal(checked(np.eye(3)), np.eye(3))
    with pytest.raises(np.linalg.LinAlgError):
        checked(-np.eye(3))


@pytest.mark.parametrize(("shape", "dtype"), [((1,), "f8"), ((4,), "f4"), ((4,), "c16")])
def test_a_wrong_rule_cannot_pass_silently(shape, dtype, monkeypatch):
    monkeypatch.setitem(forms._RULES, np.sort, forms._Rule(lambda a: forms.new(shape, dtype), True))
    with pytest.raises(ValueError, match=r"numpy.sort returned f64\[4\] where .* was planned"):
        wb.fuse(lambda x: np.sort(x), fallback="error")(np.ones(4))


def test_a_quantile_of_nans_keeps_its_planned_dtype():
    result = wb.fuse(lambda x: np.quantile(x, np.array(0.5)), fallback="error")(np.float32([1, np.nan]))
    assert np.isnan(result)
    assert result.dtype == np.quantile(np.float32([1, 2]), np.array(0.5)).dtype


@pytest.mark.parametrize(
    ("case", "host"),
    [
        ("np.einsum('ij,kj,k->i', m, m, n[:, 0], optimize=['einsum_path', (0, 1), (0, 1)])", True),
        ("np.einsum('i,jk->i', rows, m, optimize=True)", True),
        ("np.einsum('ij,ij->i', u, x[:, :1], optimize=True)", True),
        ("np.einsum('ij,kj->ik', m, x, optimize=True)", False),
        ("np.einsum('ij,j,ik->k', m, v, y, optimize=True)", False),
    ],
)
def test_an_optimized_einsum_is_a_host_call_only_where_the_path_matters(case, host):
    check(case, exact=False, layout=False, host=host)


def test_placeholders_of_integers_serve_as_weights():
    def median(x, counts):
        return np.quantile(x, 0.5, method="inverted_cdf", weights=counts)

    assert wb.fuse(median)(np.arange(4.0), np.array([9, 1, 1, 1])) == 0

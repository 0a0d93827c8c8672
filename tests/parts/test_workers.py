"""A function that runs in parts works wherever a plain one would be sent."""

import dask.array
import distributed
import joblib
import numpy as np
import scipy
import xarray

import workbench as wb

DATA = np.random.default_rng(0).random((4, 50_000))


@wb.fuse
def smooth(x):
    wide = scipy.ndimage.uniform_filter1d(np.exp(-x * x) * np.sin(x), 5)
    return np.sqrt(wide * wide + 1)


EXPECTED = smooth.__wrapped__(DATA)


def test_joblib():
    rows = joblib.Parallel(2)(joblib.delayed(smooth)(row) for row in DATA)
    np.testing.assert_allclose(rows, EXPECTED, 1e-14)


def test_dask_on_a_local_cluster():
    blocks = dask.array.from_array(DATA, chunks=(1, -1)).map_blocks(smooth, meta=DATA[:0, :0])
    with distributed.Client(n_workers=1, threads_per_worker=2, dashboard_address=None):
        np.testing.assert_allclose(blocks.compute(), EXPECTED, 1e-14)


def test_xarray():
    field, along = xarray.DataArray(DATA, dims=("y", "x")), [["x"]]
    result = xarray.apply_ufunc(smooth, field, input_core_dims=along, output_core_dims=along)
    np.testing.assert_allclose(result, EXPECTED, 1e-14)
    assert wb.explain_call(smooth, DATA).parts

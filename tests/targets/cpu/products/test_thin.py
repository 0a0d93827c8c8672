"""Products of a few rows or columns with a large matrix."""

import numpy as np
import pytest

import workbench as wb
from tests.targets.cpu.products.support import assert_close, normal, with_choice


def is_thin(report):
    return [choice for key, choice in report.recipe.items() if key.endswith("/thin")] == [True]


def oriented(few, matrix):
    """The same product with the few on either side, and the matrix in either order."""
    by_columns = np.asfortranarray(matrix)
    return [(few, matrix), (few, by_columns), (matrix.T, few.T.copy()), (by_columns.T, few.T.copy())]


@pytest.mark.parametrize(
    ("rows", "depth", "columns", "dtype"),
    [(2, 515, 259, np.float32), (7, 301, 333, np.float64), (16, 1031, 130, np.float32)],
)
def test_the_matrix_is_read_where_it_lies(rows, depth, columns, dtype):
    for pair in oriented(*normal(dtype, (rows, depth), (depth, columns))):
        report = assert_close(np.matmul, *pair)
        assert is_thin(report)
        assert report.memory.arena_bytes == 0


def test_work_on_the_few_rows_and_on_the_result_fuses():
    def layer(x, w, bias):
        return np.tanh((x * 0.125) @ w + bias)

    report = assert_close(layer, *normal(np.float32, (3, 5, 300), (3, 300, 301), (301,)))
    assert is_thin(report)
    assert len(report.kernels) == 1


def test_nothing_past_a_ragged_edge_reaches_the_result():
    few, matrix = normal(np.float32, (3, 300), (301, 400))
    matrix[300:] = matrix[:, 333:] = np.nan
    for whole in (matrix, np.asfortranarray(matrix)):
        assert is_thin(assert_close(lambda few, whole: few @ whole[:300, :333], few, whole))


def test_threads_do_not_change_the_bits():
    for pair in oriented(*normal(np.float32, (4, 700), (700, 900)))[:2]:
        one, three = (wb.fuse(np.matmul, threads=count, fallback="error")(*pair) for count in (1, 3))
        assert one.tobytes() == three.tobytes()


def test_a_recipe_may_ask_for_packed_tiles():
    args = normal(np.float32, (8, 300), (300, 400))
    assert not is_thin(assert_close(np.matmul, *args, recipe=with_choice(np.matmul, args, "thin", False)))

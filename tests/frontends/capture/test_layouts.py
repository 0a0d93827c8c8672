"""Arrays in any layout, and arguments that share memory."""

import numpy as np
import pytest

import workbench as wb


def unaligned(values):
    array = np.zeros(values.nbytes + 1, np.uint8)[1:].view(values.dtype).reshape(values.shape)
    array[...] = values
    return array


def field(values):
    records = np.zeros(values.shape, [("flag", "u1"), ("value", values.dtype)])
    records["value"] = values
    return records["value"]


LAYOUTS = {
    "plain": np.array,
    "fortran": np.asfortranarray,
    "reversed": lambda values: values[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": unaligned,
    "unaligned and reversed": lambda values: unaligned(values[::-1])[::-1],
    "swapped": lambda values: values.astype(">f8"),
    "field": field,
}


def test_one_function_meets_every_layout(compiled):
    values = np.arange(6.0).reshape(2, 3)
    f = compiled(lambda a: a * a)
    for layout in LAYOUTS.values():
        f(layout(values))
    for other in (np.broadcast_to(values[0], (2, 3)), np.array(2.0), values[:0], values.astype(np.float32)):
        f(other)


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_writes_reach_the_callers_memory(layout):
    def function(a):
        a *= 2
        a.ravel()[0] = -1  # a write only where `ravel` is a view
        return a

    fused, values = wb.fuse(function, fallback="error"), np.arange(1.0, 7).reshape(2, 3)
    for _ in range(2):
        array = layout(values)
        assert fused(array) is array
        np.testing.assert_array_equal(array, function(layout(values)))


@pytest.mark.filterwarnings("ignore:.*strides are not whole")
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_returned_view_shows_the_callers_memory(layout):
    array = layout(np.arange(6.0).reshape(2, 3))
    view = wb.fuse(lambda a: a[1, ::-1])(array)
    array[1, 0] = 9
    np.testing.assert_array_equal(view, [5, 4, 9])


def test_a_memory_map_compiles(tmp_path, x):
    mapped = np.memmap(tmp_path / "array", float, "w+", shape=4)
    mapped[:] = x
    np.testing.assert_array_equal(wb.fuse(lambda a: a * a, fallback="error")(mapped), x * x)


def add_into(a, b):
    a += b
    return b * b


def test_a_read_only_array_is_never_written(x):
    fused = wb.fuse(add_into, fallback="error")
    fused(x.copy(), x)
    frozen = x.copy()
    frozen.flags.writeable = False
    with pytest.raises(ValueError, match="read-only"):
        fused(frozen, x)
    np.testing.assert_array_equal(frozen, x)


def agrees(fused, split):
    mine, theirs = np.arange(8.0), np.arange(8.0)
    np.testing.assert_array_equal(fused(*split(mine)), add_into(*split(theirs)))
    np.testing.assert_array_equal(mine, theirs)


def test_the_same_array_twice_and_disjoint_views_compile():
    fused = wb.fuse(add_into, fallback="error")
    for _ in range(2):
        agrees(fused, lambda a: (a[:4], a[4:]))
        agrees(fused, lambda a: (a[:4],) * 2)
        agrees(fused, lambda a: (a[::2], a[1::2]))


def test_overlap_with_a_written_array_gives_the_eager_answer(traces, warned):
    fused = wb.fuse(add_into)
    for _ in range(2):
        agrees(fused, lambda a: (a[:4], a[4:]))
        agrees(fused, lambda a: (a[1:5], a[:4]))
        agrees(fused, lambda a: (a[:4], a[3:7]))
    (warning,) = warned
    assert "`a`, which shares memory with `b`" in str(warning.message)
    assert len(traces) == 2


def test_overlap_with_a_captured_array():
    memory = np.arange(8.0)
    captured = memory[:4]
    fused = wb.fuse(lambda a: add_into(a, captured))
    fused(np.ones(4))
    with pytest.warns(UserWarning, match="runs eagerly.*shares memory"):
        np.testing.assert_array_equal(fused(memory[2:6]), np.square([0, 1, 2, 4]))


def test_overlap_without_writes_is_harmless(compiled):
    memory = np.arange(5.0)
    compiled(lambda a, b: a * b)(memory[1:], memory[:-1])


def doubled(x):
    x *= 2
    return x


def through_a_copy(x):
    copy = x.copy()
    doubled(np.asarray(copy, np.float32))
    return copy + 0


BIG_ENDIAN = {
    "asarray": lambda x: doubled(np.asarray(x, np.float32)),
    "astype": lambda x: doubled(x[1:].astype(np.float32, copy=False)),
    "contiguous": lambda x: doubled(np.ascontiguousarray(x, "f4")),
    "its own dtype": lambda x: doubled(np.asarray(x, x.dtype)) + doubled(np.asarray(x)),
    "a copy": through_a_copy,
    "dtypes": lambda x: [a.dtype for a in (x, x.T, x[0, 0], x + 1, np.array(x), np.zeros_like(x))],
}


@pytest.mark.parametrize("function", BIG_ENDIAN.values(), ids=BIG_ENDIAN)
def test_a_swapped_array_is_copied_and_described_as_in_numpy(function, same):
    ours, theirs = (np.arange(6, dtype=">f4").reshape(2, 3) for _ in range(2))
    same(wb.fuse(function, fallback="error")(ours), function(theirs))
    same(ours, theirs)


@pytest.mark.parametrize("dtype", ["<f4", ">u4", "u1"])
def test_the_bits_of_a_swapped_array_are_left_to_numpy(dtype, same):
    x = np.arange(6, dtype=">f4")
    with pytest.warns(UserWarning, match="byte order"):
        same(wb.fuse(lambda x: x.view(dtype) * 1)(x), x.view(dtype) * 1)

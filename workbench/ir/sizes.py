"""Whole-number arithmetic on extents and byte counts."""

#: An axis this short is written out rather than looped over, when that saves recomputing a reduction.
TINY = 4

#: Memory bounds a product with so few rows or columns, if its other operand has so many bytes.
THIN, LARGE_MATRIX_BYTES = 16, 256 << 10


def divide_up(total: int, part: int) -> int:
    """How many parts it takes to cover `total`."""
    return -(-total // part)


def round_up(size: int, multiple: int) -> int:
    return divide_up(size, multiple) * multiple

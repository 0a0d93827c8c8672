"""Whole-number arithmetic on extents and byte counts."""


def divide_up(total: int, part: int) -> int:
    """How many parts it takes to cover `total`."""
    return -(-total // part)


def round_up(size: int, multiple: int) -> int:
    return divide_up(size, multiple) * multiple

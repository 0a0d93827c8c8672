"""Sizes in bytes, as people type them."""

import re
from decimal import Decimal

from workbench.errors import BudgetError

_SIZE = re.compile(
    r"(?P<number>(\d{1,3}(,\d{3})+|\d+(_\d+)*)(\.\d*)?|\.\d+)(?P<exponent>e\+?\d{1,2})?"
    r"\s*((?P<prefix>[kmgt])(?P<binary>i)?)?(b|bytes?)?"
)


def parse_bytes(text: str) -> int | None:
    """Such as "10 MB", "1.5GiB" or "2e6". None for "none" or no text."""
    spelled = text.strip().lower()
    if spelled in ("", "none"):
        return None
    if not (found := _SIZE.fullmatch(spelled)):
        raise BudgetError(f"{text!r} is not a size. Write it as 10 MB, 1.5 GiB, a number of bytes, or none.")
    number = Decimal(found["number"].replace(",", "") + (found["exponent"] or ""))
    power = "kmgt".index(found["prefix"]) + 1 if found["prefix"] else 0
    return int(number * (1024 if found["binary"] else 1000) ** power)

"""Sizes that are known only at run time.

Wherever the compiler holds an extent, a stride or an offset as an `int`, it may hold a `Size` instead
(`ir/polynomial.py`). Code that knows nothing of this stays right: whatever it asks of a `Size` and cannot be
proved is answered for the call being traced, and becomes a condition of the plan. `ir/sizes.py` has the ways
to ask for less.

bounds     the least value of a polynomial
space      the symbols of a trace, and the conditions on them
program    how a launcher computes the sizes of an executable
"""

"""NumPy's functions that are otherwise calls of the library, written out as loops for use inside loops.

A nest cannot call Python, and on small arrays such a call would cost more than the work.

registry    the table of these functions, and the `for` that they are written with
matrices    `inv`, `solve`, `det`, `slogdet` and `cholesky`
ordering    sorting and binary search
tallies     `ufunc.at`
"""

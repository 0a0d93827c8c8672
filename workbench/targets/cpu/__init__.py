"""Prints kernels as C with vector types.

A *lane* is one element of a vector, and the *lane axis* is the axis whose neighbouring points fill the lanes.
One *pass* of a vector loop handles several vectors side by side to hide latency; `copy` numbers them. At the
end of an axis only the first lanes of a vector are *live*.

`printer` prints a plain kernel. `products`, `halos`, `row_blocks` and `transposition` print kernels that work
tile by tile, as several plain loops each (see `phases`).
"""

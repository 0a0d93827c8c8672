"""Advances a tile of a large grid by several steps of a loop while it is in the cache.

The loop's kernels stay as they are, but each can be run on a box of the grid. The launcher sweeps a window
over the grid and runs several passes' kernels in it, each lagging far enough behind the earlier ones. Every
element is computed once and from the same values, so no bit changes.

`bodies.py` finds what the kernels touch, `lags.py` how far each must lag, and `choosing.py` whether it pays.
"""

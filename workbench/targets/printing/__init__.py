"""What the C and CUDA printers share.

A kernel's *grid* is its parallel axes. A *program* is one unit of the grid: a point, or a tile of points.
Programs are independent, so any thread may run any of them. Inside one, a *stage* is a loop, a *fold* is a
reduction and a *scan* is a running total. A *mapping* says how a target runs these loops, and a printer turns
a mapping into source.
"""

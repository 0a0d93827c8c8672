"""Prints nests as C.

`mapping` prices a nest. `printer` prints its statements, and `frame` the functions around them.
"""

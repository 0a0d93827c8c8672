"""Prints nests as C.

`mapping` chooses the loops whose steps run in the lanes of vectors, from what `spread` finds and at the
prices of `pricing`. `printer` prints a nest: `statements` its plain statements, `lanes` and `vectors` those
in lanes, and `frame` the functions around them.
"""

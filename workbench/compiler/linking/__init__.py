"""Cuts a graph into segments, plans those of one form once, and links the calls into a program.

A cut is valid anywhere, so finding loops (`periods`, `rolling`) and slices (`slicing`) only decides how
much is shared, never what is computed. `forms` tells which segments are alike, `bodies` makes the graph that
they share, `linker` gives each call its `storage`, and `layout` gives that its addresses.
"""

"""Kernels with matrix products.

A program owns a tile of rows and columns. It runs *phases*, which are ordinary loops printed by the
ordinary printer, around calls of a register tile: phases evaluate each operand into a packed block (the
prologue), and a last one reads the finished tile (the epilogue).
"""

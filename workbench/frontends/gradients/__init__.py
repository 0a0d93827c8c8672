"""Traces a gradient: the function as usual, with marks on what to differentiate and by what.

marking   the marks, which `transforms/gradients` later writes out
forms     other ways to compute some functions, for which that transform has rules
"""

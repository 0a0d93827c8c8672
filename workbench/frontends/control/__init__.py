"""Traces the user's loops and branches as loops and branches, instead of running through them.

source, desugaring, liveness, rewriting   make a function call `flow` wherever Python would test or loop
flow                                      what the rewritten code calls
branching, looping, sequences             run a statement as plain Python, or trace its bodies once
places, forms, varying_forms, aliasing    find the values that a body changes, and merge them
bodies, pruning                           make graphs of the bodies, and drop the state that is not needed
numbers, integers                         arithmetic on the numbers that this produces
algorithms                                `inv`, `sort` and their like inside a loop, as loops of their own
"""

"""Traces the user's loops and branches as loops and branches, instead of running through them.

source, desugaring, matching, liveness    prepare a function's text
rewriting, expressions                    make it call `flow` wherever Python would test or loop
flow                                      what the rewritten code calls
branching, looping, sequences             run a statement as plain Python, or trace its bodies once
places, forms, varying_forms, uncertain   find the values that a body changes, and merge them
aliasing, identities                      follow the arrays that several names may share
bodies, pruning                           make graphs of the bodies, and drop the state that is not needed
proving, hoisting, low_bits               remove the checks that cannot fail, and move others out of loops
comprehensions, lookups, lists            Python's own sequences
kinds, numbers, integers, large_integers  arithmetic on the numbers that this produces
algorithms                                `inv`, `sort` and their like inside a loop, as loops of their own
"""

"""Plans a graph that has loops, branches or run-time lengths.

prices, choosing   decide whether each loop and branch is a nest, launches or unrolled
launched           the loops and branches that the launcher runs, with their counters and flags as state
stages             cut what lies between those into graphs for kernels and graphs for nests
linker, cells      give values storage, and pass state on by exchanging slots
"""

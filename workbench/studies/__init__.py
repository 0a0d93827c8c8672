"""The benchmarks: their programs, the peers' versions of them, and the bodies of `experiments/`.

Nothing in the product imports this package.
"""

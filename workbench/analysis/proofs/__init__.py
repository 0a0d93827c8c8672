"""What is certain about the integers and the tests of a graph that has loops and branches.

bounds         linear forms over unknown integers, and the search for their bounds
truths         when a test can be true, and when false
scopes         gives each node of a graph its form or its truth
invariants     what holds for a loop's state at every step

`ranges` is the quick look that tracing takes. This sees more: `j < i < n`, the tests around a node, and the
checks before it.
"""

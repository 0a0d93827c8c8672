"""Compiles around what cannot be compiled. `docs/reference/parts.md` says what users can rely on.

A function that cannot be traced whole runs as real Python, in which each run of other statements is a *part*:
a helper from the variables that it reads to those that are read later. A part that cannot be traced either is
divided in turn, before any of it has run.

entry         what a fused function does with a call that it cannot trace
program       which functions are divided, and the copies that run in their place
division      one function's statements, and the code that is made from them
arranging     cuts statements into runs, and what stays in Python
hoisting      takes one step out of an expression, in Python's order of evaluation
sites         a run of statements while the program runs
part          its compiled forms, if they pay
syntax, names, liveness, generating      reading and writing Python
"""

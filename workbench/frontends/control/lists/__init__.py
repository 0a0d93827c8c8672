"""Lists whose length a loop or a branch changes.

A trace starts with Python's own lists. If a body changes the length of one, the function is traced again, and
the expression that made that list makes a `GrowingList` instead.

contents   what such a list holds, and how a loop or a branch carries it
growth     how long it can be in a loop, and after it
growing    the object that the user's code has
arrays     hands it to NumPy
results    makes a real list of it when the compiled call returns
"""

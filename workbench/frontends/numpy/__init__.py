"""Lowerings: for each function of NumPy, one that adds its work to the graph of the running trace."""

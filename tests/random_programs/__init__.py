"""Random NumPy programs, and an oracle that says how far from NumPy each element of a result may be."""

"""Arrays whose length is known only at run time, such as `a[i, :j]` and `np.zeros(k)`.

Only a trace that keeps its loops has them. They are a class of their own, so a lowering that knows nothing of
run-time lengths refuses them. `ir/lengths.py` says what they are in the graph.

affine, extents                 integers as sums of terms, and the lengths and slices made of them
varying                         the array: a view of a traced array of fixed shape
subscripts, overlaps            `array[key]` and `array[key] = value`
elementwise, reductions,
products, shaping, creation     the NumPy functions that take or make such arrays
routing                         sends each call to one of these. Importing it switches them on
"""

"""The benchmark against NumPy, Inductor, XLA and other peers."""

"""How the product lives in its process: cores, limits on threads, and forks. Nothing here loads NumPy."""

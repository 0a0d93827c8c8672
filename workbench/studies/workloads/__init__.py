"""The built-in benchmark programs. `builtin` lists them."""

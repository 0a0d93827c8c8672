"""Translates graphs of ATen operators. Only `partition` and `arrays` import PyTorch."""

"""Runs generated CUDA on the CPU, behind a small stand-in for CuPy."""

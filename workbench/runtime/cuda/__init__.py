"""Compiles CUDA sources with NVRTC, and runs executables through CuPy."""

"""The CUDA target: header-free CUDA C++ for NVRTC."""

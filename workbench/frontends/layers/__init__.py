"""The layers of neural networks, written once for ONNX and PyTorch.

They are NumPy code that takes tracers and real arrays alike, so one definition builds the graph, folds
constants and is the eager reference.
"""

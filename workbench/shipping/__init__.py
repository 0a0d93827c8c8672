"""`Fused.export` and `load`: one file that runs with no compiler, tracing or planning."""

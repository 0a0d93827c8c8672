"""Transforms of loops and branches. Each gives a new graph, and leaves the old one and its bodies alone."""

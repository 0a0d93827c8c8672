"""From groups of graph nodes to loops, and from loops to source."""

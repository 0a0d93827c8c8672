"""From graph to graph. `passes` lists the transforms in order."""

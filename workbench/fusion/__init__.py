"""From a graph to regions: which nodes each kernel computes. `grouping` asks the other modules' questions."""

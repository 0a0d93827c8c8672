version: 1
experiment: mine
parameters:          # the same at every point
  rounds: 6
grid:
  workload: [two_outputs, "cooling.py:cool"]

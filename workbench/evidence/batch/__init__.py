"""Experiments in batch: notebooks run by papermill, one at a time or as a sweep.

An experiment is a notebook in `experiments/` of this shape:

    # the cell tagged `parameters`
    workload = "softmax"
    scale = 1.0
    artifacts = "artifacts"

    # the next cell
    run = start("my_experiment", globals())

    ...  # run.declare, run.add_plan, run.record, run.add_table; print() shows progress

    # the last cell
    run.finish()
"""

from workbench.evidence.batch.notebook import start

__all__ = ["start"]

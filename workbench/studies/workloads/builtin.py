"""The built-in benchmark programs, by name and by group.

They use only `np`, so a peer library with NumPy's interface runs the same source.
"""

from workbench.studies.workloads import awkward, pipeline, products, suite

WORKLOADS = {
    workload.name: workload
    for workload in (*suite.WORKLOADS, *awkward.WORKLOADS, *pipeline.WORKLOADS, *products.WORKLOADS)
}

GROUPS = {
    **{
        group: tuple(workload for workload in WORKLOADS.values() if workload.group == group)
        for group in dict.fromkeys(workload.group for workload in WORKLOADS.values())
    },
    "suite": suite.WORKLOADS,
    "all": tuple(WORKLOADS.values()),
}

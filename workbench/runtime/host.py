"""Where released notebooks find the default number of threads."""

from workbench.process.cores import default_threads

__all__ = ["default_threads"]

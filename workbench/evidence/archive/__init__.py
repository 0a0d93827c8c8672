"""Archived runs: written by `Run`, read by `Archive`, checked by `verify`."""

from workbench.evidence.archive.reading import Archive, StoredRun
from workbench.evidence.archive.verification import verify
from workbench.evidence.archive.writing import Run

__all__ = ["Archive", "Run", "StoredRun", "verify"]

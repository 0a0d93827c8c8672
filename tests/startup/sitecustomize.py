"""Makes "runs eagerly" an error, since a test would otherwise compare NumPy with NumPy and pass.

`tests/conftest.py` imports this file and puts its folder on `PYTHONPATH`, so that Python also runs it at the
start of every process that a test starts, notebook kernels included.
"""

import functools
import warnings

RUNS_EAGERLY = "(?s:.*(runs eagerly|the compiler failed))"

_filterwarnings = warnings.filterwarnings


@functools.wraps(warnings.filterwarnings)
def filterwarnings(action, message="", *others, **options):
    """A filter that ignores warnings whatever they say does not cover this one."""
    if action == "ignore" and not message:
        message = f"(?!{RUNS_EAGERLY})"
    _filterwarnings(action, message, *others, **options)


@functools.wraps(warnings.simplefilter)
def simplefilter(action, category=Warning, lineno=0, append=False):
    filterwarnings(action, category=category, lineno=lineno, append=append)


warnings.filterwarnings, warnings.simplefilter = filterwarnings, simplefilter
warnings.filterwarnings("error", RUNS_EAGERLY)

"""Where the supported versions of NumPy give different answers. The installed one is the specification."""

import numpy as np


def _is_before(release: str) -> bool:
    return bool(np.lib.NumpyVersion(np.__version__) < f"{release}.0.dev0")


#: `count_nonzero` of a whole array is a Python int, which does not widen a float32 as an int64 does.
COUNT_IS_PYTHON_INT = _is_before("2.3")

#: `array ** scalar` takes its shortcuts for any type of scalar, and they skip promotion.
POWER_SHORTCUTS_KEEP_DTYPE = _is_before("2.3")

#: `power` takes a square root for an exponent of a half.
POWER_TAKES_ROOT = not _is_before("2.3")

#: `where` wraps a Python int that does not fit, where a ufunc raises `OverflowError`.
WHERE_WRAPS_INTEGERS = _is_before("2.5")

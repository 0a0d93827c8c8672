"""Makes `malloc` keep freed memory, as the allocators do that PyTorch advises for speed.

By default glibc hands large blocks back to the system, so a peer's next call faults every page of its
outputs and temporaries in again. Our runtime keeps a pool, and would win by that alone.
"""

import ctypes
import platform

from workbench.evidence.archive import Run

#: The parameters of `mallopt`, from glibc's <malloc.h>.
_TRIM_THRESHOLD, _TOP_PAD, _MMAP_MAX = -1, -2, -4
#: The size of the heaps that threads other than the first allocate from. Such a pad keeps empty ones mapped.
_THREAD_HEAP_BYTES = 64 << 20


def keep_freed_memory(run: Run) -> None:
    """For the rest of the process. The run gets a note on whether it could: only glibc has these settings."""
    settings = {_TRIM_THRESHOLD: -1, _TOP_PAD: _THREAD_HEAP_BYTES, _MMAP_MAX: 0}
    is_glibc = platform.libc_ver()[0] == "glibc"
    if is_glibc and all(ctypes.CDLL(None).mallopt(*setting) for setting in settings.items()):
        run.note("malloc keeps freed memory, so that NumPy and the peers reuse it as our runtime does.")
    else:
        run.note("malloc is left as it is, so the times of NumPy and the peers may include page faults.")

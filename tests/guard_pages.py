"""Memory between pages that cannot be touched, where a stray access crashes."""

import ctypes
import mmap

import numpy as np


def guarded_copy(array, *, at_end):
    """A copy in C order, whose last byte or else its first lies next to such a page."""
    page = mmap.PAGESIZE
    room = array.nbytes + -array.nbytes % page
    memory = mmap.mmap(-1, room + 2 * page)
    pages = np.frombuffer(memory, np.uint8)
    for guard in (pages[:page], pages[-page:]):
        assert ctypes.CDLL(None).mprotect(guard.ctypes, ctypes.c_size_t(page), 0) == 0
    copy = np.ndarray(array.shape, array.dtype, memory, page + at_end * (room - array.nbytes))
    copy[...] = array
    return copy


def guarded_page():
    return guarded_copy(np.zeros(mmap.PAGESIZE, np.uint8), at_end=True)

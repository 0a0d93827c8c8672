"""Turns sources into loaded kernels, compiling only those that the cache lacks."""

import functools
from collections.abc import Sequence

from workbench.ir.executable import Source
from workbench.runtime import cache, toolchain
from workbench.runtime.host import available_cores
from workbench.runtime.libraries import exclusively, open_library
from workbench.runtime.native import extension

#: Kernels that stay loaded with no program using them. They also stand in for a cache that cannot be written.
_MOST_KEPT = 256


def build(sources: Sequence[Source]) -> list[object]:
    """A handle on each source's kernel. Missing ones compile in parallel; any thread may call this."""
    if not sources:
        return []
    identity = toolchain.kernel_identity()
    keys = [cache.key_of("kernel", identity, source.text) for source in sources]
    missing = {key: source for key, source in zip(keys, sources, strict=True) if cache.get(key) is None}
    if len(missing) > 1 and available_cores() > 1:
        from concurrent.futures import ThreadPoolExecutor

        pool = ThreadPoolExecutor(available_cores())
        try:
            list(pool.map(_kernel, missing, missing.values()))
        finally:
            pool.shutdown(cancel_futures=True)
    return list(map(_kernel, keys, sources))


def _kernel(key: str, source: Source) -> object:
    with exclusively(key):
        return _load(cache.directory(), key, source)


@functools.lru_cache(_MOST_KEPT)
def _load(directory: str, key: str, source: Source) -> object:
    """`directory` is part of the memo's key, so that a cache that was moved gets filled."""
    library = cache.get(key)
    if library is None:
        library = toolchain.compile_library(source.text, toolchain.kernel_flags())
        cache.put(key, library)
    return open_library(library, extension("launcher").open_kernel)

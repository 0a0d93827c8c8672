"""Turns sources into loaded kernels, compiling only those that the cache lacks."""

import threading
from collections import OrderedDict, deque
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress

from workbench.errors import ToolchainError
from workbench.ir.executable import Source
from workbench.process.cores import available_cores
from workbench.runtime import cache, toolchain
from workbench.runtime.bundles import bundle, can_bundle, entry_name
from workbench.runtime.libraries import exclusively, open_library
from workbench.runtime.native import extension

#: Kernels that stay loaded with no program using them. They also stand in for a cache that cannot be written.
_MOST_KEPT = 256
#: By the cache's directory too, so that a cache that was moved gets filled. The latest used is last.
_kept: OrderedDict[tuple[str, str], object] = OrderedDict()

#: Each cache entry holds its whole bundle, so bundles stay small.
_MOST_BUNDLED = 8
_MOST_BUNDLED_CHARACTERS = 50_000


def build(sources: Sequence[Source]) -> list[object]:
    """A handle on each source's kernel. Missing ones compile in parallel; any thread may call this."""
    if not sources:
        return []
    identity = toolchain.kernel_identity()
    keys = [cache.key_of("kernel or bundle", identity, source.text) for source in sources]
    missing = {key: source for key, source in zip(keys, sources, strict=True) if _is_missing(key)}
    if len(missing) > 1:
        _compile_together(_batches(missing))
    return list(map(_kernel, keys, sources))


def _batches(missing: Mapping[str, Source]) -> list[dict[str, Source]]:
    """Large sources first and alone. Small ones are bundled as far as that leaves each core two batches."""
    small = [k for k, s in missing.items() if len(s.text) <= _MOST_BUNDLED_CHARACTERS and can_bundle(s)]
    size = min(_MOST_BUNDLED, max(1, len(small) // (2 * available_cores())))
    batches = [[key] for key in missing if key not in small]
    batches += [small[start : start + size] for start in range(0, len(small), size)]
    return [{key: missing[key] for key in batch} for batch in batches]


def _compile_together(batches: Sequence[Mapping[str, Source]]) -> None:
    """Stops at the first failure, and leaves it for the caller to meet again.

    A `ThreadPoolExecutor` would refuse to work once the main thread has ended, and would import `logging`.
    """
    pending = deque(batches)

    def work() -> None:
        try:
            with suppress(Exception):  # a failure, or nothing left
                while True:
                    batch = pending.popleft()
                    _compile_bundle(batch)
                    for key, source in batch.items():
                        _kernel(key, source)
        finally:
            pending.clear()

    with suppress(RuntimeError):  # no more threads may start
        for _ in range(min(available_cores(), len(pending)) - 1):
            threading.Thread(target=work).start()
    work()


def _compile_bundle(sources: Mapping[str, Source]) -> None:
    """Each source's cache entry is the whole library. If the bundle fails, each is compiled alone later."""
    with ExitStack() as locks:
        for key in sorted(sources):  # in one order, so that no two threads wait for each other
            locks.enter_context(exclusively(key))
        missing = {key: source for key, source in sources.items() if _is_missing(key)}
        if len(missing) > 1:
            with suppress(ToolchainError):
                library = toolchain.compile_library(bundle(missing), toolchain.kernel_flags())
                for key in missing:
                    _open(key, library)
                    cache.put(key, library)


def _is_missing(key: str) -> bool:
    return cache.get(key) is None and (cache.directory(), key) not in _kept


def _kernel(key: str, source: Source) -> object:
    """Waits if another thread is building it."""
    with exclusively(key):
        if (kernel := _kept.pop((cache.directory(), key), None)) is not None:
            return _keep(key, kernel)
        library = cache.get(key)
        if library is None:
            library = toolchain.compile_library(source.text, toolchain.kernel_flags())
            cache.put(key, library)
        return _open(key, library)


def open_kernel(library: bytes, name_in_bundle: str = "kernel") -> object:
    return open_library(library, lambda path: extension("launcher").open_kernel(path, name_in_bundle))


def _open(key: str, library: bytes) -> object:
    return _keep(key, open_kernel(library, entry_name(key)))


def _keep(key: str, kernel: object) -> object:
    _kept[cache.directory(), key] = kernel
    if len(_kept) > _MOST_KEPT:
        _kept.popitem(last=False)
    return kernel

"""Joins several sources into one. Starting the compiler and linking cost more than a small kernel does."""

from collections.abc import Mapping

from workbench.ir.executable import Source


def can_bundle(source: Source) -> bool:
    """A source that was read back from JSON has only its text, so its names are not known."""
    return source.contents is not None


def entry_name(key: str) -> str:
    """What a source's `kernel` is called in a bundle."""
    return f"kernel_{key}"


def bundle(sources: Mapping[str, Source]) -> str:
    """One translation unit, in which each source's symbols end in its key and its macros end with it."""
    lines = []
    for key, source in sources.items():
        assert source.contents is not None
        _, symbols, macros = source.contents
        lines += [f"#define {symbol} {symbol}_{key}" for symbol in symbols]
        lines += [source.text, *(f"#undef {name}" for name in (*symbols, *macros))]
    return "\n".join(lines) + "\n"

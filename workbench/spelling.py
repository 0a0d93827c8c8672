"""Help for a name that was mistyped."""

from collections.abc import Iterable


def suggestion(given: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest of `known`, or else all of them."""
    import difflib  # only a mistake needs it

    names = list(known)
    if near := difflib.get_close_matches(given.lower(), names, n=1):
        return f"Did you mean {near[0]!r}?"
    return f"The choices are: {', '.join(names)}." if names else "There are none to choose from."

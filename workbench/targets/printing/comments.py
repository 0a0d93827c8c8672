"""Cites the user's lines in generated source, where they must stay text."""

from workbench.ir.graph import SourceLine

_LONGEST = 100


def cite(line: SourceLine) -> str:
    """A C comment. It leaves out the file, whose name changes from one notebook run to the next."""
    text = "".join(c if c.isprintable() else " " for c in line.text[:_LONGEST])
    # A backslash at the end, spelled out or as a trigraph, would swallow the next line of code.
    text = text.replace("??/", "? ?/").rstrip("\\ ")
    return f"// line {line.number}: {text}".removesuffix(": ") if line.number else f"// {text}"

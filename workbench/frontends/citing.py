"""Names the place of a line of the user's code."""

import itertools
import linecache
import os
import re
from types import CodeType

from workbench.ir.graph import Position, SourceLine

#: IPython files a cell under a hash of its text or a count, which tell a reader nothing.
_CELL_PATH = re.compile(r"(.*[/\\](ipykernel|xpython)_\d+[/\\]\d+\.py|<ipython-input-[^>]*>)")


def is_cell(path: str) -> bool:
    return bool(_CELL_PATH.fullmatch(path))


def position_in(code: CodeType, offset: int) -> Position | None:
    """Of the instruction at that offset, such as a frame's `f_lasti`."""
    line, end_line, *columns = next(itertools.islice(code.co_positions(), max(offset, 0) // 2, None))
    return Position(line, end_line or line, *columns) if line else None


def line_in(code: CodeType, number: int) -> SourceLine:
    """A notebook's cell is named after the function or class that it defines, as in `<cell softmax>`."""
    path = code.co_filename
    name = os.path.basename(path)
    if is_cell(path):
        defined = code.co_qualname.partition(".")[0]
        name = f"<cell {defined}>" if defined.isidentifier() else "<cell>"
    return SourceLine(name, number, linecache.getline(path, number).strip())

"""Finds out whether running Python code is inside a `try` block."""

import dis
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any


def is_inside_try(frame: FrameType) -> bool:
    return _is_in_try_block(frame.f_code, frame.f_lasti)


@lru_cache(1024)
def _is_in_try_block(code: CodeType, offset: int) -> bool:
    """Follows the code's exception table outwards from the instruction at `offset`."""
    bytecode: Any = dis.Bytecode(code)
    instructions = {instruction.offset: instruction.opname for instruction in bytecode}
    visited = set()
    while offset not in visited:
        visited.add(offset)
        entry = next(
            (entry for entry in bytecode.exception_entries if entry.start <= offset < entry.end), None
        )
        if entry is None:
            break
        offset = entry.target
        # The table also lists `with` blocks, whose exit code starts with WITH_EXCEPT_START.
        if instructions[offset] == "PUSH_EXC_INFO" and instructions[offset + 2] != "WITH_EXCEPT_START":
            return True
    return False

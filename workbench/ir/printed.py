"""What a target makes of one kernel."""

from typing import NamedTuple

from workbench.ir.executable import SourceContents
from workbench.ir.kernel import Buffer


class Printed(NamedTuple):
    """A kernel's source, and all that is needed to launch it."""

    source: str
    contents: SourceContents
    operands: list[tuple[Buffer, int]]  # each with the element that it points to
    parameters: tuple[int, ...]
    launch_size: int  # what the runtime shares out: programs on a CPU, blocks of them on a GPU
    scratch_bytes: int  # per thread
    raises: tuple[tuple[str, str], ...] = ()  # as in `Launch`
    scalars: tuple[int, ...] = ()  # likewise

"""The second form: ordered statements over buffers, grouped into kernels."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from workbench.ir.graph import Origin
from workbench.ir.index_map import IndexMap
from workbench.ir.kernel import Buffer, Kernel
from workbench.ir.nest import Nest
from workbench.ir.primitives import HostCall
from workbench.ir.store import Node


class Window(NamedTuple):
    """A view of a buffer that strides can describe."""

    buffer: Buffer
    map: IndexMap


class Host(NamedTuple):
    origin: Origin
    call: HostCall
    operands: tuple[Window, ...]
    results: tuple[Buffer, ...]
    accepts_out: bool = False


class Check(NamedTuple):
    """Raise `error(message)` if the boolean in `flag` is true."""

    flag: Buffer
    error: str
    message: str


Statement: TypeAlias = Kernel | Nest | Host | Check


@dataclass(frozen=True)
class Schedule:
    inputs: tuple[Buffer, ...]
    outputs: tuple[Buffer, ...]
    constants: tuple[tuple[Buffer, bytes], ...]
    statements: tuple[Statement, ...]
    #: By kernel key, the nodes of the graph that it computes. Only reports read this.
    computed: Mapping[str, Collection[Node]] = field(default_factory=dict, compare=False)

    @property
    def kernels(self) -> list[Kernel]:
        return [statement for statement in self.statements if isinstance(statement, Kernel)]

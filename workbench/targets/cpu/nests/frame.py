"""The C functions around a nest's statements: their pointers, their variables and what they call."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from workbench.ir.executable import MONITOR_DECLARATION, SourceContents, aligned
from workbench.ir.graph import Origin, SourceLine
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Assign, Element, Nest, Raise, Variable, all_instructions
from workbench.ir.nest_walks import buffers_in
from workbench.ir.printed import Printed
from workbench.ir.sizes import is_short
from workbench.targets.cpu.emission import INDEX_FUNCTIONS
from workbench.targets.cpu.frame import SIGNATURE, declared_sizes
from workbench.targets.cpu.library import prelude
from workbench.targets.cpu.nests.sizes import span_of
from workbench.targets.printing.comments import cite
from workbench.targets.printing.conventions import memory_type
from workbench.targets.printing.helpers import Helpers
from workbench.targets.printing.writer import Writer

#: A private buffer up to this size is a C array, whose elements the compiler can keep in registers.
_LARGEST_ON_STACK = 512
_MOST_ON_STACK = 16 << 10

#: A thread polls the monitor after about this many steps of its loops.
STEPS_BETWEEN_POLLS = 1 << 20


class Frame:
    """Collects what a nest's source needs while its statements are printed."""

    def __init__(
        self, nest: Nest, vector_bytes: int, copies: Mapping[Buffer, int], in_memory: set[Buffer]
    ) -> None:
        """Some private buffers have `copies`, one for each lane. Those `in_memory` cannot be in registers."""
        self._vector_bytes, self._copies = vector_bytes, copies
        self.sizes = nest.sizes
        self.helpers = Helpers()
        self.functions: dict[str, str] = {}  # by the name that each defines
        self.uses_monitor = False
        self._raises: dict[Raise, int] = {}
        self._numbers = itertools.count()
        stores = (each.target for each in all_instructions(nest.body) if isinstance(each, Assign))
        self._written = {target.buffer for target in stores if isinstance(target, Element)}
        self.names: dict[Buffer, str] = {}
        self._operands: list[Buffer] = []
        self._scratch: dict[Buffer, int] = {}
        self.on_stack: set[Buffer] = set()
        self._scratch_bytes = stack_bytes = 0
        counts = {stem: itertools.count() for stem in ("in", "out", "own")}
        for buffer in buffers_in(nest.body):
            stem = "own" if buffer in nest.private else "out" if buffer in self._written else "in"
            self.names[buffer] = f"{stem}{next(counts[stem])}"
            nbytes = self._length(buffer) * buffer.type.dtype.itemsize
            largest = min(_LARGEST_ON_STACK * copies.get(buffer, 1), _MOST_ON_STACK - stack_bytes)
            if stem != "own":
                self._operands.append(buffer)
            elif is_short(nbytes, largest) and buffer not in in_memory:
                self.on_stack.add(buffer)
                stack_bytes += nbytes
            else:
                self._scratch[buffer] = self._scratch_bytes
                self._scratch_bytes += aligned(nbytes)

    def _length(self, buffer: Buffer) -> int:
        return span_of(buffer) * self._copies.get(buffer, 1)

    def fresh(self, stem: str) -> str:
        """Numbered in order of appearance, so that equal nests have equal source."""
        return f"{stem}{next(self._numbers)}"

    def failure(self, error: Raise) -> int:
        self.uses_monitor = True
        return self._raises.setdefault(error, len(self._raises) + 1)

    def pointer_type(self, buffer: Buffer) -> str:
        return f"{'' if buffer in self._written else 'const '}{memory_type(buffer.type.dtype)} *"

    def parameter(self, buffer: Buffer) -> str:
        """GCC heeds `restrict` only on parameters."""
        return f"{self.pointer_type(buffer)}restrict {self.names[buffer]}"

    def address(self, buffer: Buffer) -> str:
        """Of an operand or a buffer in scratch, in a function with a kernel's signature."""
        if buffer in self._scratch:
            return f"({self.pointer_type(buffer)})(scratch + {self._scratch[buffer]})"
        return f"({self.pointer_type(buffer)})operands[{self._operands.index(buffer)}]"

    def define(self, name: str, parameters: Iterable[str], arrays: Iterable[Buffer], body: Function) -> None:
        declarations = [f"{memory_type(b.type.dtype)} {self.names[b]}[{self._length(b)}];" for b in arrays]
        if body.polls:
            declarations.append(f"i64 until_poll = {STEPS_BETWEEN_POLLS};")
        opening = "".join(f"    {line}\n" for line in declarations)
        listed = ",".join(f"\n    {parameter}" for parameter in parameters) or "void"
        self.functions[name] = f"static void {name}({listed}) {{\n{opening}{body.out.text}}}\n"

    def printed(self, body: Function) -> Printed:
        """The whole source."""
        buffers = list(self.names)
        passed = {self.parameter(b): self.address(b) for b in buffers if b not in self.on_stack}
        if self.uses_monitor:
            passed["Monitor *monitor"] = f"(Monitor *)operands[{len(self._operands)}]"
        passed |= {f"i64 {size}": str(size) for size in self.sizes}
        self.define("run_nest", passed, (b for b in buffers if b in self.on_stack), body)
        arguments = ",".join(f"\n        {argument}" for argument in passed.values())
        self.functions["kernel"] = (
            f"{SIGNATURE} {{\n{''.join(declared_sizes(self.sizes, 0))}    run_nest({arguments});\n}}\n"
        )
        library = prelude(self.helpers.names, 64, self._vector_bytes)
        head = library.text + (f"{MONITOR_DECLARATION}\n" if self.uses_monitor else "")
        head += f"static inline int64_t index_maximum{INDEX_FUNCTIONS['index_maximum']}\n" * bool(self.sizes)
        return Printed(
            head + "\n".join(self.functions.values()),
            SourceContents(len(head), (*library.symbols, *self.functions), library.macros),
            [(buffer, 0) for buffer in self._operands],
            parameters=self.sizes,
            launch_size=1,
            scratch_bytes=self._scratch_bytes,
            raises=tuple((error.error, error.message) for error in self._raises),
        )


class Function:
    """The body of one C function, while it is printed."""

    def __init__(self, frame: Frame, program: str = "0") -> None:
        self.frame, self.helpers = frame, frame.helpers
        self.program = program  # C for the number that the monitor knows this call by
        self.out = Writer(depth=1)
        self.line = self.out.line
        self.names: dict[Variable, str] = {}  # of the variables that are alive
        self.loops = 0  # around the line at hand
        self.polls = False
        self._cited: SourceLine | None = None

    @contextmanager
    def block(self, header: str = "") -> Iterator[None]:
        enclosing, self.names = self.names, dict(self.names)
        with self.out.block(header):
            yield
        self.names = enclosing

    def cite(self, origin: Origin) -> None:
        if origin.line and origin.line != self._cited:
            self._cited = origin.line
            self.line(cite(origin.line))

    def fail(self, failure: int | str) -> str:
        return f"return monitor->fail(monitor, {self.program}, {failure});"

    def poll(self, steps: int) -> None:
        """Counts so many steps, and polls the monitor if its turn has come."""
        if not steps:
            return
        self.polls = self.frame.uses_monitor = True
        with self.out.block(f"if (__builtin_expect_with_probability((until_poll -= {steps}) < 0, 1, 0))"):
            self.line(f"if (monitor->poll(monitor, {self.program})) return;")
            self.line(f"until_poll = {STEPS_BETWEEN_POLLS};")

"""Prints a nest, with some of its loops in lanes and some shared among threads."""

from __future__ import annotations

from collections.abc import Mapping

from workbench.ir.dtypes import INT64
from workbench.ir.kernel import Buffer
from workbench.ir.nest import Element, Expression, For, Nest, Variable, all_instructions
from workbench.ir.nest_walks import all_parts, buffers_in, variables_read
from workbench.ir.printed import Printed
from workbench.targets.cpu.frame import SIGNATURE
from workbench.targets.cpu.nests.frame import Frame, Function
from workbench.targets.cpu.nests.lanes import LanePrinter
from workbench.targets.cpu.nests.scalars import bare, scalar_type
from workbench.targets.cpu.nests.spread import Spread
from workbench.targets.cpu.nests.statements import StatementPrinter

# The bounds of one thread's part of a loop. A nest numbers its own variables from zero.
_PART_START, _PART_STOP = Variable(-1, INT64), Variable(-2, INT64)


def print_nest(nest: Nest, in_lanes: Mapping[int, Spread], vector_bytes: int) -> Printed:
    """`in_lanes` is keyed by the identity of a loop."""
    copies: dict[Buffer, int] = {}
    in_memory: set[Buffer] = set()
    for spread in in_lanes.values():
        copies |= {buffer: max(spread.width, copies.get(buffer, 1)) for buffer in spread.local}
        for part in all_parts(spread.loop.body):
            if isinstance(part, Element) and spread.spacing(part) is None and part.buffer not in spread.local:
                in_memory.add(part.buffer)
    frame = Frame(nest, vector_bytes, copies, in_memory)
    code = Function(frame)
    NestPrinter(code, in_lanes).print_block(nest.body)
    return frame.printed(code)


class NestPrinter(StatementPrinter):
    def __init__(self, code: Function, in_lanes: Mapping[int, Spread]) -> None:
        super().__init__(code)
        self.in_lanes = in_lanes

    def loop(self, loop: For) -> None:
        if loop.parallel:
            self._share(loop)
        elif id(loop) in self.in_lanes:
            self.steps(loop, loop.start, loop.stop)
        else:
            super().loop(loop)

    def steps(self, loop: For, start: Expression, stop: Expression) -> None:
        if (spread := self.in_lanes.get(id(loop))) is None:
            return super().steps(loop, start, stop)
        with self.code.block():
            outer = dict(self.code.names)
            terms = LanePrinter(self.code, spread).print_loop(start, stop)
            self.code.names = outer
            for target, term in terms.items():
                self.combine(target, spread.sums[target], term)
        return None

    def _share(self, loop: For) -> None:
        """A program is a step, or a vector of steps, so that no bit depends on the number of threads."""
        frame, spread = self.code.frame, self.in_lanes.get(id(loop))
        width, name = spread.width if spread else 1, frame.fresh("shared")
        inner = (each for each in all_instructions((loop,)) if isinstance(each, For))
        local = {buffer for each in inner for buffer in each.local}
        shared = [buffer for buffer in buffers_in(loop.body) if buffer not in local]
        passed = {v: self.code.names[v] for v in variables_read(loop.body) if v in self.code.names}
        fields = {text: scalar_type(variable.dtype) for variable, text in passed.items()}
        fields |= {**dict.fromkeys(map(str, frame.sizes), "i64"), "start": "i64", "stop": "i64"}
        self._outline(loop, name, width, shared, passed, fields)

        frame.uses_monitor = True
        pointers = [*(f"(char *){frame.names[buffer]}" for buffer in shared), "(char *)monitor"]
        values = [
            *passed.values(),
            *map(str, frame.sizes),
            bare(self.scalar(loop.start)),
            bare(self.scalar(loop.stop)),
        ]
        with self.code.block():
            self.line(f"char *const pointers[] = {{{', '.join(pointers)}}};")
            self.line(f"const struct {name}_values values = {{{', '.join(values)}}};")
            self.line(f"const i64 programs = ({self.length_of(loop)} + {width - 1}) / {width};")
            arguments = f"monitor, {name}, pointers, (const i64 *)&values, programs"
            self.line(f"if (monitor->share({arguments}) || monitor->poll(monitor, 0)) return;")

    def _outline(
        self,
        loop: For,
        name: str,
        width: int,
        shared: list[Buffer],
        passed: dict[Variable, str],
        fields: dict[str, str],
    ) -> None:
        """Defines the kernel `name`, which runs some of the loop's programs."""
        frame, stride = self.code.frame, width * loop.step
        code = Function(frame, "begin")
        code.loops = self.code.loops
        code.names = {**passed, _PART_START: "first", _PART_STOP: "last"}
        steps = For(loop.counter, _PART_START, _PART_STOP, loop.step, (), loop.origin, 0)
        printer = NestPrinter(code, self.in_lanes)
        code.line(f"i64 first = start + begin * {stride}L, last = stop;")
        code.line(
            f"if ({printer.length_of(steps)} > (u64)(end - begin) * {width}) last = start + end * {stride}L;"
        )
        printer.steps(loop, _PART_START, _PART_STOP)

        own = [buffer for buffer in buffers_in(loop.body) if buffer not in shared]
        arguments = {
            frame.parameter(b): f"({frame.pointer_type(b)})operands[{n}]" for n, b in enumerate(shared)
        }
        arguments |= {frame.parameter(b): frame.address(b) for b in own if b not in frame.on_stack}
        arguments["Monitor *monitor"] = f"(Monitor *)operands[{len(shared)}]"
        arguments |= {f"{type} {field}": f"values->{field}" for field, type in fields.items()}
        arguments |= {"i64 begin": "begin", "i64 end": "end"}
        frame.define(f"{name}_steps", arguments, (b for b in own if b in frame.on_stack), code)
        members = " ".join(f"{type} {field};" for field, type in fields.items())
        frame.functions[f"{name}_values"] = f"struct {name}_values {{ {members} }};\n"
        listed = ",".join(f"\n        {argument}" for argument in arguments.values())
        sizes = "".join(f"    const i64 {size} = values->{size};\n" for size in frame.sizes)
        frame.functions[name] = (
            f"static {SIGNATURE.replace('kernel', name)} {{\n"
            f"    const struct {name}_values *values = (const void *)parameters;\n"
            f"{sizes}    {name}_steps({listed});\n}}\n"
        )

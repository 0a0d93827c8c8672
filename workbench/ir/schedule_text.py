"""The schedule's printer and checker."""

from collections.abc import Sequence
from typing import assert_never

from workbench.ir.dtypes import SHORT_NAMES
from workbench.ir.graph_text import describe_primitive
from workbench.ir.index_map import Point
from workbench.ir.kernel import (
    Buffer,
    Fold,
    Inside,
    Kernel,
    Load,
    Position,
    Product,
    Running,
    Store,
    Tabulated,
    Value,
    axes_of,
    looked_up,
    needed_by,
)
from workbench.ir.nest import Nest
from workbench.ir.nest_text import print_nest
from workbench.ir.primitives import Cast, Constant, Elementwise, require
from workbench.ir.schedule import Check, Host, Schedule
from workbench.ir.stages import Accumulate, Define, LoopItem, Recall, Stage, arrange, walk


def print_schedule(schedule: Schedule) -> str:
    lines = []
    for statement in schedule.statements:
        match statement:
            case Kernel():
                lines += [f"kernel {statement.key}:", *_print_items(arrange(statement, scratch_limit=0))]
            case Nest():
                lines.append(print_nest(statement))
            case Host(_, call, operands, results):
                windows = ", ".join(f"{window.buffer.name}{window.map}" for window in operands)
                lines.append(f"{', '.join(buffer.name for buffer in results)} = {call.function}({windows})")
            case Check(flag, error, message):
                lines.append(f"raise {error}({message!r}) if {flag.name}")
            case _:
                assert_never(statement)
    return "\n".join(lines)


def _print_items(body: Sequence[LoopItem]) -> list[str]:
    return ["  " * (len(loops) + 1) + _print_item(item) for item, loops in walk(body)]


def _print_item(item: LoopItem) -> str:
    match item:
        case Define(value):
            return f"{value}: {SHORT_NAMES[value.dtype]} = {_print_value(value)}"
        case Recall(scratch):
            return f"recall {scratch.value}"
        case Accumulate(fold):
            return f"{fold} takes {fold.operands[0]}"
        case Store(buffer, point, value, packs=True):
            return f"append {value} to {buffer.name} if {looked_up(point)[0]}"
        case Store(buffer, point, value):
            return f"{_element(buffer, point)} {item.combiner or ''}= {value}"
        case Stage(axis, _, _, parallel):
            return f"{'programs' if parallel else 'for'} {axis}:"
        case _:
            assert_never(item)


def _print_value(value: Value) -> str:
    match value.action:
        case Load(buffer, point):
            return _element(buffer, point)
        case Position(index):
            return str(index)
        case Inside(index, extent):
            return f"0 <= {index} < {extent}"
        case Fold(combiner):
            return f"finish {combiner}"
        case Product(axis, _, _, normalized):
            left, right = value.operands
            name = "normalized product" if normalized else "product"
            return f"{name} of {left} and {right} along {axis}, {_print_inner(value)}"
        case Tabulated(axes, point):
            read = f"{value.operands[0]}[{', '.join(map(str, point))}]"
            return f"{read} from a tile over {', '.join(map(str, axes))}, {_print_inner(value)}"
        case Running(combiner):
            return f"running {combiner} {value.operands[0]}"
        case Constant() | Elementwise() | Cast():
            return " ".join([describe_primitive(value.action), *map(str, value.operands)])
        case _:
            assert_never(value.action)


def _print_inner(tiled: Value) -> str:
    inner = needed_by(tiled.operands, inside_products=False)
    # A tile inside a tile is only named: its neighbours would each spell it out again.
    spelled = (f"{v} = {'...' if isinstance(v.action, Tabulated) else _print_value(v)}" for v in inner)
    return f"where ({'; '.join(spelled)})"


def _element(buffer: Buffer, point: Point) -> str:
    return f"{buffer.name}[{', '.join(map(str, point))}]"


def check_schedule(schedule: Schedule) -> None:
    """Raise `MalformedForm` unless every access is in bounds and every kernel is well formed."""
    for statement in schedule.statements:
        if isinstance(statement, Kernel):
            check_kernel(statement)
        elif isinstance(statement, Host):
            for buffer, index_map in statement.operands:
                require(index_map.within(buffer.type.shape), "a host call's operand leaves its buffer")
                require(buffer.offset(index_map.point).is_affine, "a host call's operand is not strided")


def check_kernel(kernel: Kernel) -> None:
    for access in kernel.accesses():
        pairs = zip(access.point, access.buffer.type.shape, strict=True)
        require(all(index.within(extent) for index, extent in pairs), "an access leaves its buffer")
    for store in kernel.stores:
        require(store.buffer.role != "constant", "a constant is written")
        require(store.value.dtype == store.buffer.type.dtype, "a store changes dtype")
        require(store.value.axes | axes_of(store.point) <= set(store.axes), "a store has an unbound axis")
        # Nothing is known of a scatter's indices, so only one that is an axis itself keeps programs apart.
        apart = {index.as_axis for index in store.point} if store.scatters else axes_of(store.point)
        require(set(kernel.grid) <= apart, "two programs write one element")

"""The C function around a kernel's loops: its operands, its scratch and what it calls."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.ir.dtypes import DType
from workbench.ir.executable import SourceContents, aligned
from workbench.ir.index import Axis
from workbench.ir.kernel import Kernel, Load, Value
from workbench.ir.printed import Printed
from workbench.ir.sizes import is_fixed
from workbench.targets.cpu.emission import INDEX_FUNCTIONS, CpuEmission
from workbench.targets.cpu.library import prelude
from workbench.targets.printing.conventions import memory_type
from workbench.targets.printing.operands import pointers_of

SIGNATURE = (
    "void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch)"
)


def declared_sizes(sizes: Sequence[int], first: int) -> list[str]:
    """Lines that name the run-time symbols, which are the parameters from `first` on."""
    return [f"    const int64_t {size} = parameters[{at}];\n" for at, size in enumerate(sizes, first)]


class TileRange(NamedTuple):
    """The part of an axis that loops run over: `size` points from `start`, or fewer at the axis's end."""

    start: str
    stop: str
    size: int
    regular: bool = True  # False if it can start anywhere, and be short at either end


class Frame:
    """Collects what a kernel's function needs while its loops are printed."""

    def __init__(self, kernel: Kernel) -> None:
        self.operands = pointers_of(kernel)
        self.pointers = dict(self.operands)  # and those of program-local buffers
        self.parameters: tuple[int, ...] = ()
        self.sizes = kernel.sizes  # they follow the other parameters
        self.tile_ranges: dict[Axis, TileRange] = {}
        self.local_blocks: dict[Value, Load] = {}  # where earlier phases left whole tiles of values
        self.functions: dict[str, str] = {}  # C printed for this kernel alone, by name
        self.streams = False  # whether any store goes past the caches
        self._scratch: list[str] = []
        self._scratch_bytes = 0
        self._tags: dict[int, str] = {}

    def sizes_for(self, *numbers: int) -> tuple[int, ...]:
        """The symbols to pass to a function whose text holds these numbers."""
        return () if is_fixed(*numbers) else self.sizes

    def tag(self, number: int) -> str:
        """Stands for a number in a function's name."""
        if is_fixed(number):
            return str(number).replace("-", "minus")
        return self._tags.setdefault(number, f"varying{len(self._tags)}")

    def allocate(self, stem: str, dtype: DType, elements: int) -> str:
        """The name of a new array in the thread's scratch."""
        name, type = f"{stem}{len(self._scratch)}", f"{memory_type(dtype)} *"
        self._scratch.append(f"    {type}const {name} = ({type})(scratch + {self._scratch_bytes});\n")
        self._scratch_bytes += aligned(elements * dtype.itemsize)
        return name

    def clear(self, name: str, nbytes: int) -> None:
        """Has an array of the scratch start as zeros."""
        self._scratch.append(f"    __builtin_memset({name}, 0, {nbytes});\n")

    def printed(self, code: CpuEmission, programs: int) -> Printed:
        """The whole source: the helpers that were used, then the function around the loops in `code`."""
        if self.streams:
            code.call_line("stream_fence")
        declarations = declared_sizes(self.sizes, len(self.parameters))
        for position, (buffer, pointer) in enumerate(self.operands.items()):
            type = f"{'' if pointer.written else 'const '}{memory_type(buffer.type.dtype)} *"
            declarations.append(f"    {type}const {pointer.name} = ({type})operands[{position}];\n")
        kernel = f"{SIGNATURE} {{\n{''.join(declarations + self._scratch)}{code.out.text}}}\n"
        used = code.helpers.names | ({"index_maximum"} if self.sizes else set())
        library = prelude(used - INDEX_FUNCTIONS.keys(), 8 * code.mapping.element_bytes)
        own = {f: f"static inline int64_t {f}{text}\n" for f, text in INDEX_FUNCTIONS.items() if f in used}
        own |= self.functions
        head = library.text + "".join(f"{text}\n" for text in own.values())
        contents = SourceContents(len(head), (*library.symbols, *own, "kernel"), library.macros)
        operands = [(buffer, pointer.base) for buffer, pointer in self.operands.items()]
        parameters = (*self.parameters, *self.sizes)
        return Printed(head + kernel, contents, operands, parameters, programs, self._scratch_bytes)

"""Measures the most float32 arithmetic that the processor can do, for products to be compared with."""

from collections.abc import Callable

from workbench import runtime
from workbench.ir.dtypes import FLOAT32, TensorType
from workbench.ir.executable import Address, Executable, Launch, Source
from workbench.process.cores import default_threads
from workbench.process.machine import this_machine
from workbench.targets.cpu.frame import SIGNATURE
from workbench.targets.cpu.library import prelude

#: Enough independent sums to keep two units busy for the four or five cycles that each step takes.
_CHAINS = 12
_STEPS, _PROGRAMS_PER_THREAD = 1 << 14, 64


def fused_multiply_adds() -> tuple[Callable[[], object], float]:
    """A call that does nothing else, in registers on every thread, and its floating-point operations."""
    lanes, threads = this_machine().vector_bytes // FLOAT32.itemsize, default_threads()
    type, sums, programs = f"f32x{lanes}", [f"sum{n}" for n in range(_CHAINS)], threads * _PROGRAMS_PER_THREAD
    source = f"""{prelude({type, f"fma_{type}", f"splat_{type}", f"store_{type}"}, 32).text}
{SIGNATURE} {{
    const {type} small = splat_{type}(1.0f / parameters[0]);
    for (int64_t program = begin; program < end; program++) {{
        {type} {", ".join(f"{each} = splat_{type}(program + {n})" for n, each in enumerate(sums))};
        for (int64_t step = 0; step < parameters[0]; step++)
            {", ".join(f"{each} = fma_{type}(small, small, {each})" for each in sums)};
        store_{type}((float *)operands[0] + program * {lanes}, {" + ".join(sums)});
    }}
}}
"""
    launch = Launch("peak", 0, (Address("output"),), (_STEPS,), programs, threads)
    output = TensorType((programs, lanes), FLOAT32)
    runner = runtime.load(Executable("cpu", (Source(source),), (), (output,), (), 0, (launch,)))
    return runner, 2.0 * lanes * _CHAINS * _STEPS * programs

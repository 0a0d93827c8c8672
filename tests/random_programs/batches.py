"""Compiles the kernels of many plans with one run of the C compiler, and runs them in the real launcher.

Each kernel's text is what the product would compile. Only the library functions in front of it are shared.
"""

import ctypes
import itertools
import re
from dataclasses import replace
from unittest import mock

from tests.random_programs.checking import Mismatch
from workbench import runtime
from workbench.ir.executable import Launch, Repeat
from workbench.runtime import toolchain
from workbench.runtime.libraries import open_library
from workbench.targets.cpu.library import names_in, prelude

_DEFINITION = re.compile(r"^\w[^\n]*?\b(\w+)\((?:const|char|u?int|[iuf]\d)", re.MULTILINE)

#: Threads may run programs in any order. This is the order that a loop in one thread would never take.
_BACKWARDS = """
void backwards_{0}(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end,
                   char *scratch) {{
    for (int64_t program = end; program > begin; program--)
        kernel_{0}(operands, parameters, program - 1, program, scratch);
}}
"""

_CAPSULE_NAME = b"workbench.kernel"
_new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)


def _library_for(text, mask_bits):
    return prelude(names_in(text), mask_bits).text


def _split(text):
    """The width of a source's masks, and what follows its library functions.

    This also checks that the printer noted exactly the helpers that its text mentions.
    """
    paragraphs = text.split("\n\n")
    for bits in (32, 64, 16, 8):
        library = set(_library_for(text, bits).split("\n\n"))
        body = "\n\n".join(itertools.dropwhile(library.__contains__, paragraphs))
        if _library_for(body, bits) + body == text:
            return bits, body
    raise AssertionError("the source does not begin with exactly the library functions that it uses")


def _numbered(body, number):
    """`body`, with a number after the name of each function that it defines."""
    names = "|".join(_DEFINITION.findall(body))
    return re.sub(rf"\b({names})\(", rf"\1_{number}(", body) + _BACKWARDS.format(number)


def _spread(steps):
    """The steps, with even the smallest launch shared among threads."""
    return tuple(
        replace(step, useful_threads=64)
        if isinstance(step, Launch)
        else replace(step, steps=_spread(step.steps))
        if isinstance(step, Repeat)
        else step
        for step in steps
    )


class Batch:
    def __init__(self, plans, flags=()):
        """`flags` follow the product's own."""
        self.kernels = {}  # by source: forwards and backwards
        groups = {}
        for source in {source: None for plan in plans for source in plan.executable.sources}:
            bits, body = _split(source.text)
            groups.setdefault(bits, {})[source] = body
        for bits, bodies in groups.items():
            renamed = "".join(map(_numbered, bodies.values(), itertools.count()))
            text = _library_for(renamed, bits) + renamed
            library = open_library(
                toolchain.compile_library(text, [*toolchain.kernel_flags(), *flags]), ctypes.CDLL
            )
            for number, source in enumerate(bodies):
                functions = (library[f"{order}_{number}"] for order in ("kernel", "backwards"))
                self.kernels[source] = [_new_capsule(function, _CAPSULE_NAME, None) for function in functions]

    def load(self, plan, threads=1, *, backwards=False):
        executable = replace(plan.executable, steps=_spread(plan.executable.steps))
        kernels = [self.kernels[source][backwards] for source in executable.sources]
        with mock.patch.object(runtime.loading, "build", lambda sources: kernels):
            return runtime.load(executable, threads)

    def check(self, case, plan, threads=3):
        """Right on poisoned buffers, and the same bits in another order and on more threads."""
        first = case.run(self.load(plan).run_poisoned)
        if case.run(self.load(plan, backwards=True)) != first:
            raise Mismatch("the bits depend on the order of the programs")
        if case.run(self.load(plan, threads)) != first:
            raise Mismatch("the bits depend on the number of threads")

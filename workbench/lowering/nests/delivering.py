"""Ends a body: moves what it leaves behind to where its successors look for it."""

from collections.abc import Mapping
from typing import TypeAlias

from workbench.ir.kernel import Buffer
from workbench.ir.nest import Break, Variable
from workbench.lowering.nests.arrays import Array, Value, buffers_read
from workbench.lowering.nests.code import FALSE, Code, Scalar
from workbench.lowering.nests.elements import element
from workbench.lowering.nests.storing import Storage

#: A value whose home is a `Break` ends the loop if it is true.
Home: TypeAlias = Variable | Buffer | Break


def deliver(storage: Storage, values: Mapping[Home, Value]) -> None:
    """As if all at once: a value may lie in, or be computed from, the home of another."""
    code = storage.code
    _store_all(storage, {home: value for home, value in values.items() if isinstance(home, Buffer)})
    scalars = {home: element(code, v, ()) for home, v in values.items() if isinstance(home, Variable)}
    done = code.resolved(element(code, values.get(Break(), FALSE), ()))
    if done != FALSE:
        with code.inner() as leaving:
            code.assume(done, True)
            _assign_all(code, scalars)
        code.exit_if(done, (*leaving, Break()))
    _assign_all(code, scalars)


def _store_all(storage: Storage, values: Mapping[Buffer, Value]) -> None:
    code, enclosing = storage.code, storage.code.origin
    pending = {home: v for home, v in values.items() if not (isinstance(v, Array) and v.buffer is home)}
    while pending:
        wanted = {buffer for home, value in pending.items() for buffer in buffers_read([value]) - {home}}
        home = min(pending, key=lambda home: home in wanted)
        value = pending.pop(home)
        code.origin = value.origin if isinstance(value, Array) else enclosing
        storage.save(pending.values(), home)
        storage.copy(value, home)
    code.origin = enclosing


def _assign_all(code: Code, values: Mapping[Variable, Scalar]) -> None:
    resolved = {home: code.resolved(value) for home, value in values.items()}
    changed = {home: value for home, value in resolved.items() if value != home}
    for home, value in [(home, code.let(v) if v in changed else v) for home, v in changed.items()]:
        code.assign(home, value)

"""Lets compiled code give up in the middle of a call, as when a Python int outgrows 64 bits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from workbench.errors import TraceError
from workbench.ir.graph import RAISES


class Retreat(TraceError):
    """The call must be made again, eagerly. Its arguments are as they were."""

    @property
    def is_users_error(self) -> bool:
        """Whether the function has reached a `raise` whose exception only eager code can make."""
        return str(self).startswith(RAISES)


@dataclass(frozen=True)
class Retreating:
    """A runner that keeps a copy of the arguments that it writes, to put back if it gives up."""

    runner: Callable[..., Any]
    written: frozenset[int]
    errors: type[Exception]

    def __call__(self, *inputs: Any) -> Any:
        copies = {position: inputs[position].copy() for position in self.written}
        try:
            return self.runner(*inputs)
        except self.errors as error:
            for position, copy in copies.items():
                inputs[position][...] = copy
            raise Retreat(str(error)) from None

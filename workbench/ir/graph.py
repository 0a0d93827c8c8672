"""The first form: a pure graph. It owns its membership, use lists, numbering and source lines."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from workbench.ir.primitives import Input, MalformedForm, Primitive, require
from workbench.ir.store import Node, intern

if TYPE_CHECKING:
    from workbench.ir.symbolic.space import SizeSpace


class Position(NamedTuple):
    """Of an instruction in its source file, as `co_positions` gives it."""

    line: int
    end_line: int
    column: int | None = None
    end_column: int | None = None


class SourceLine(NamedTuple):
    """A line of the user's program, or a node of the user's model."""

    file: str  # a bare name, never a path
    number: int
    text: str  # empty where there is no source, as in a `%%time` cell

    def __str__(self) -> str:
        return f"{self.file}{f':{self.number}' if self.number else ''}: {self.text}".removesuffix(": ")


#: In the roles of what a gradient adds.
BACKWARD = "back"


class Origin(NamedTuple):
    """Where a node comes from. A rewrite's nodes keep the ordinal of what they replace and add a role."""

    ordinal: int
    role: str = ""
    line: SourceLine | None = None

    @property
    def key(self) -> str:
        """The node's name in recipes and reports."""
        return f"{self.ordinal}.{self.role}" if self.role else str(self.ordinal)

    @property
    def is_backward(self) -> bool:
        """Whether it was made for the backward pass of a gradient."""
        return BACKWARD in self.role

    def with_role(self, role: str) -> Origin:
        """The origin of something made for this one's sake: `12.split2` becomes `12.split2.<role>`."""
        return self._replace(role=f"{self.role}.{role}" if self.role else role)


#: The error of a check that stands for "compiled code cannot go on here, and eager NumPy may".
#: The call is then made again, eagerly, from the arguments as they were.
RETREAT = NotImplementedError
#: The reason given for a retreat whose only purpose is to let eager code raise the user's own error.
RAISES = "it raises an exception"


class Check(NamedTuple):
    """The call raises `error(message)` if the boolean scalar `failed` is true.

    It is made where `failed` stands in the graph, and so before any later node runs.
    """

    failed: Node
    error: str
    message: str


class Roots(NamedTuple):
    """What a call must produce."""

    outputs: tuple[Node, ...] = ()
    writes: tuple[tuple[Node, Node], ...] = ()  # an input, and what it holds after the call
    checks: tuple[Check, ...] = ()
    effects: tuple[Node, ...] = ()  # loops, branches and host calls that must run because they may raise

    def nodes(self) -> list[Node]:
        written = [node for pair in self.writes for node in pair]
        return [*self.outputs, *written, *(check.failed for check in self.checks), *self.effects]

    def mapped(self, replace: Callable[[Node], Node]) -> Roots:
        return Roots(
            tuple(map(replace, self.outputs)),
            tuple((replace(target), replace(final)) for target, final in self.writes),
            tuple(entry._replace(failed=replace(entry.failed)) for entry in self.checks),
            tuple(map(replace, self.effects)),
        )


@dataclass(slots=True)
class _Contents:
    origins: dict[Node, Origin] = field(default_factory=dict)  # in topological order
    users: dict[Node, list[Node]] = field(default_factory=dict)
    roots: Roots = field(default_factory=Roots)
    next_ordinal: int = 0


class Transaction:
    def __init__(self, undo: Callable[[], None]) -> None:
        self._undo = undo

    def rollback(self) -> None:
        """Undo all that the transaction has done so far. Leaving its block normally commits the rest."""
        self._undo()


class Graph:
    """One thread at a time may change a graph. Different graphs need no coordination."""

    def __init__(self) -> None:
        #: The symbols of a traced graph whose sizes are run-time values. Its bodies and parts share them.
        self.sizes: SizeSpace | None = None
        self._contents = _Contents()
        self._journal: list[Callable[[], None]] | None = None

    def __len__(self) -> int:
        return len(self._contents.origins)

    def __iter__(self) -> Iterator[Node]:
        """Nodes in the order in which they were added, so operands first."""
        return iter(self._contents.origins)

    def __contains__(self, node: Node) -> bool:
        return node in self._contents.origins

    def origin(self, node: Node) -> Origin:
        return self._contents.origins[node]

    def users(self, node: Node) -> Sequence[Node]:
        """The nodes of this graph that read `node`, once per use."""
        return self._contents.users[node]

    @property
    def inputs(self) -> list[Node]:
        found = {node.primitive.position: node for node in self if isinstance(node.primitive, Input)}
        return [found[position] for position in sorted(found)]

    @property
    def next_ordinal(self) -> int:
        return self._contents.next_ordinal

    @property
    def roots(self) -> Roots:
        return self._contents.roots

    @roots.setter
    def roots(self, roots: Roots) -> None:
        require(all(node in self for node in roots.nodes()), "a root belongs to another graph")
        contents, previous = self._contents, self._contents.roots
        contents.roots = roots
        self._record(lambda: setattr(contents, "roots", previous))

    def add(
        self, primitive: Primitive, operands: tuple[Node, ...] = (), origin: Origin | SourceLine | None = None
    ) -> Node:
        """The node for `primitive(*operands)`. A new member takes `origin`, or else the next ordinal."""
        return self.adopt(intern(primitive, operands), origin)

    def adopt(self, node: Node, origin: Origin | SourceLine | None = None) -> Node:
        """As `add`, for a node that the store already holds."""
        contents = self._contents
        if node in contents.origins:
            return node
        users = contents.users
        for operand in node.operands:
            if operand not in users:
                raise MalformedForm("an operand belongs to another graph")
        previous_ordinal = contents.next_ordinal
        if not isinstance(origin, Origin):
            origin = Origin(previous_ordinal, "", origin)
        if origin.ordinal >= previous_ordinal:
            contents.next_ordinal = origin.ordinal + 1
        contents.origins[node] = origin
        users[node] = []
        for operand in node.operands:
            users[operand].append(node)
        if self._journal is not None:
            self._journal.append(lambda: _remove_newest(contents, previous_ordinal))
        return node

    def take_after(self, count: int) -> dict[Node, Origin]:
        """Remove and return all but the first `count` nodes. Their ordinals are not used again."""
        require(self._journal is None, "this cannot be rolled back")
        contents, taken = self._contents, []
        while len(contents.origins) > count:
            taken.append(next(reversed(contents.origins.items())))
            _remove_newest(contents, contents.next_ordinal)
        return dict(reversed(taken))

    def new_ordinal(self) -> int:
        """One that no node of this graph will take, for a node of a body."""
        self._contents.next_ordinal += 1
        return self._contents.next_ordinal - 1

    def rename(self, node: Node, origin: Origin) -> None:
        origins, previous = self._contents.origins, self.origin(node)
        origins[node] = origin
        self._record(lambda: origins.__setitem__(node, previous))

    def copy(self) -> Graph:
        """An independent graph over the same nodes."""
        contents, twin = self._contents, Graph()
        users = {node: list(readers) for node, readers in contents.users.items()}
        twin._contents = _Contents(dict(contents.origins), users, contents.roots, contents.next_ordinal)
        twin.sizes = self.sizes
        return twin

    def swap(self, other: Graph) -> None:
        require(self._journal is None and other._journal is None, "a swap cannot be rolled back")
        self._contents, other._contents = other._contents, self._contents

    def clear(self) -> None:
        self._replace_contents(_Contents())

    def prune(self) -> None:
        """Drop what no root needs. Inputs stay, since callers still pass them."""
        needed = {*self.roots.nodes(), *self.inputs}
        for node in reversed(self._contents.origins):
            if node in needed:
                needed.update(node.operands)
        if len(needed) < len(self):
            origins = {node: origin for node, origin in self._contents.origins.items() if node in needed}
            users = {node: [user for user in self.users(node) if user in needed] for node in origins}
            self._replace_contents(_Contents(origins, users, self.roots, self.next_ordinal))

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Changes inside the block can be rolled back, and are if it raises. Transactions nest."""
        enclosing = self._journal
        journal = self._journal = [] if enclosing is None else enclosing
        start = len(journal)

        def undo() -> None:
            while len(journal) > start:
                journal.pop()()

        try:
            yield Transaction(undo)
        except BaseException:
            undo()
            raise
        finally:
            self._journal = enclosing

    def _replace_contents(self, contents: _Contents) -> None:
        previous, self._contents = self._contents, contents
        self._record(lambda: setattr(self, "_contents", previous))

    def _record(self, undo: Callable[[], None]) -> None:
        if self._journal is not None:
            self._journal.append(undo)


def _remove_newest(contents: _Contents, next_ordinal: int) -> None:
    node, _ = contents.origins.popitem()
    del contents.users[node]
    for operand in node.operands:
        contents.users[operand].pop()
    contents.next_ordinal = next_ordinal

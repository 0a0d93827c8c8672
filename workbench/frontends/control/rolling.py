"""Traces a loop's body once, as a function of its counter and its state.

Which values the body changes shows only when it runs. So it is traced, and traced again with those values as
parameters, until a pass changes nothing else.
"""

from collections.abc import Collection, Iterator, Mapping
from types import CellType
from typing import Any

from workbench.analysis.ranges import range_of
from workbench.frontends.control import aliasing
from workbench.frontends.control.bodies import Draft, make_bodies
from workbench.frontends.control.branching import condition_of
from workbench.frontends.control.forms import Form, Number, Same, describe, general_form
from workbench.frontends.control.kinds import kinds_of, scalar_of
from workbench.frontends.control.lists.contents import Listed
from workbench.frontends.control.lists.growth import Growth
from workbench.frontends.control.places import UNBOUND, Place, variable
from workbench.frontends.control.sequences import Counted
from workbench.frontends.control.tracker import Site, older_than, tracker_of
from workbench.frontends.control.uncertain import Conflict, MaybeNone
from workbench.frontends.tracing.operands import operand_node
from workbench.frontends.tracing.recording import current
from workbench.frontends.tracing.regions import Region
from workbench.frontends.tracing.tracer import STALE_ALIAS, Storage, Tracer
from workbench.ir.control import COUNTER, Loop
from workbench.ir.dtypes import BOOL, INT64
from workbench.ir.store import Node

_MOST_PASSES = 8


class Unsettled(Exception):
    """The first step differs from the later ones in more than values. Running it ahead may help."""


class Rolling:
    def __init__(
        self,
        site: Site,
        variables: Mapping[str, CellType],
        done: Place,
        live: Collection[str],
        assigned: Collection[str],
    ) -> None:
        self._recording = recording = current()
        self._tracker, self._site, self._variables, self._done = tracker_of(recording), site, variables, done
        self._outside = self._tracker.snapshot(variables)
        if self._outside.iterator:
            recording.fail(
                f"the iterator `{self._outside.iterator}` is in reach of a loop that data controls"
            )
        places = {name: variable(cell, name) for name, cell in variables.items()}
        self._dead = {done, *(place for name, place in places.items() if name not in live)}
        self._assigned = [places[name] for name in assigned if name in places]
        self._forms: dict[Place, Form] = {}
        self._initial: dict[Place, Any] = {}
        self._growths: dict[Place, Growth] = {}  # of the lists among them
        self._storages = [
            s for s in self._tracker.written.get(site, ()) if s.node in recording.graph and not s.stale
        ]
        #: For each carried array, the older storages that it may be, and the pairs that may be each other.
        self._sources: dict[tuple[Place, int], set[Storage]] = {}
        self._pairs: set[tuple[tuple[Place, int], tuple[Place, int]]] = set()
        # A number that the body assigns is a parameter at once: its first value may well divide by zero.
        for place in self._assigned:
            if place not in self._dead and kinds_of(place.get()):
                self._initial[place], self._forms[place] = place.get(), Same(place.get())
        self._is_first_pass = True
        self._began = next(recording.regions.numbers)

    def steps(self, items: Counted) -> Iterator[Any]:
        """Yields an item for each pass. Raises `Unsettled`, having changed nothing, if a type changes."""
        recording = self._recording
        start, stop = (operand_node(bound, INT64) for bound in (items.start, items.stop))
        for _ in range(_MOST_PASSES):
            self._initial_nodes = recording.lowering(self._nodes_before_loop)
            region = Region(recording.regions)
            counter = region.parameter(COUNTER, _counter_bounds(start, stop, items.step))
            parameters = self._enter(region, counter)
            inside, stale = self._tracker.snapshot(self._variables), self._stale()
            yield items.item(scalar_of(counter, int))
            changed, other = inside.changes()
            if other:
                self._tracker.note_growth(inside.resized_lists())
                recording.fail(f"a loop changes how much `{other}` holds")
            try:
                is_settled = self._learn(region, changed, stale, items)
            except Unsettled:
                self._take_back(region)
                self._refreshed()
                raise
            if is_settled:
                recording.lowering(self._finish, region, [counter, *parameters], start, stop, items.step)
                return
            self._take_back(region)
        recording.fail("the types of a loop's variables do not settle")

    def _take_back(self, region: Region) -> None:
        region.leave()
        self._outside.restore()

    def _stale(self) -> set[Storage]:
        return {storage for sources in self._sources.values() for storage in sources if storage.stale}

    def _used_forms(self) -> dict[Place, Form]:
        """In the first pass, each number that is assigned has the form of its own type."""
        if not self._is_first_pass:
            return self._forms
        return {
            place: general_form(value, lambda _: True) or Same(value)
            for place, value in self._initial.items()
        }

    def _nodes_before_loop(self) -> list[Node]:
        """What an earlier pass made stale is so for a later step, but not yet here."""
        spoiled = self._refreshed()
        nodes = self._nodes(self._initial)
        for storage, since in spoiled.items():
            storage.stale = since
        return nodes

    def _refreshed(self) -> dict[Storage, int]:
        """Takes back what this loop's own writes have made stale."""
        self._note_aliases(self._initial)
        spoiled = {storage: storage.stale for storage in self._stale() if storage.stale > self._began}
        for storage in spoiled:
            storage.stale = 0
        return spoiled

    def _nodes(self, values: Mapping[Place, Any]) -> list[Node]:
        nodes = [node for place, form in self._used_forms().items() for node in form.nodes(values[place])]
        nodes += self._tracker.identities.nodes(list(self._arrays(values).values()))
        return list(
            map(self._recording.builder.padded, [*(storage.node for storage in self._storages), *nodes])
        )

    def _arrays(self, values: Mapping[Place, Any]) -> dict[tuple[Place, int], Tracer | None]:
        forms = self._used_forms().items()
        return {(p, at): array for p, form in forms for at, array in enumerate(form.arrays(values[p]))}

    def _set_state(self, nodes: list[Node], counter: Node | None = None) -> None:
        """For the step with this counter, or else for after the loop."""
        given = iter(nodes)
        for storage in self._storages:
            self._recording.regions.before_write(storage)
            storage.set(next(given))
        self._given = {place: form.build(given) for place, form in self._used_forms().items()}
        for place, growth in self._growths.items():
            self._given[place] = growth.adjusted(self._given[place], counter)
        for place, value in self._given.items():
            place.set(value)
        arrays = self._arrays(self._given)
        self._tracker.identities.assign(list(arrays.values()), given)
        position = {key: at for at, key in enumerate(arrays)}
        pairs = [
            (position[one], position[other]) for one, other in self._pairs if {one, other} <= position.keys()
        ]
        aliasing.link(list(arrays.values()), [self._sources.get(key, ()) for key in arrays], pairs)

    def _enter(self, region: Region, counter: Node) -> list[Node]:
        parameters = [region.parameter(node.type) for node in self._initial_nodes]
        self._set_state(parameters, counter)
        return parameters

    def _note_aliases(self, values: Mapping[Place, Any]) -> bool:
        """Returns whether any is new."""
        arrays, known = self._arrays(values), self._alias_count()
        for key, array in arrays.items():
            self._sources.setdefault(key, set()).update(
                s for s in aliasing.may_be(array) if s.born < self._began
            )
        keys = list(arrays)
        self._pairs |= {
            (keys[one], keys[other]) for one, other in aliasing.sharing_pairs(list(arrays.values()))
        }
        return self._alias_count() > known

    def _alias_count(self) -> int:
        return len(self._pairs) + sum(map(len, self._sources.values()))

    def _learn(
        self, region: Region, changed: Mapping[Place, Any], stale: set[Storage], items: Counted
    ) -> bool:
        """Take in what this pass changed. Returns whether the pass had all of it as state."""
        is_older, used = older_than(region, self._outside), dict(self._used_forms())
        # An argument that keeps a name from step to step can be brought up to date afterwards.
        ends = self._arrays({place: place.get() for place in used}) if self._tracker.identities.is_on else {}
        named = set[Storage]().union(*map(aliasing.may_be, ends.values()))
        if any(storage.argument is not None for storage in self._stale() - named):
            raise Unsettled(STALE_ALIAS)
        is_settled = region.before.keys() <= {*self._storages} and self._stale() == stale
        self._storages += [s for s in region.before if s not in self._storages]  # type: ignore[misc]
        for place, old in changed.items():
            if place not in self._dead and place not in self._forms:
                is_new_key = old is UNBOUND and type(place.owner) is not CellType
                if is_new_key or place.owner not in self._outside:
                    raise Unsettled(
                        f"a loop changes what `{place.label}` holds, and also replaces or extends it"
                    )
                self._initial[place], self._forms[place] = old, Same(old)
        for place, form in self._forms.items():
            if type(conflict := place.get()) is Conflict:
                raise Unsettled(conflict.reason)
            wider = form.widened(place.get(), is_older)
            before, after = self._given.get(place, self._initial[place]), place.get()
            if type(wider) is Listed:
                growth = self._growths.setdefault(place, Growth(self._initial[place], items))
                wider = growth.learn(wider, before, after, condition_of(self._done.get()) is False)
            # A first step that replaces None for good is better run ahead.
            if wider is None or (before is None and after is not None and type(after) is not MaybeNone):
                raise Unsettled(
                    f"a loop changes `{place.label}` from {describe(before)} to {describe(after)}"
                )
            self._forms[place] = wider
            is_settled &= _is_alike(wider, used[place]) if place in used else type(wider) is Same
        self._is_first_pass = False
        values = {place: place.get() for place in self._forms}
        return not self._note_aliases(values) and is_settled

    def _finish(self, region: Region, parameters: list[Node], start: Node, stop: Node, step: int) -> None:
        recording = self._recording
        done = condition_of(self._done.get())
        state = self._nodes({place: place.get() for place in self._forms})
        outputs = [recording.number(done, BOOL) if isinstance(done, bool) else done, *state]
        self._take_back(region)
        draft = Draft(region, outputs, {node: position for position, node in enumerate(parameters)})
        (body,), captured = make_bodies([draft], [node.type for node in parameters])
        loop = Loop(tuple(node.type for node in state), body, step)
        for place in self._dead.intersection(self._assigned):
            place.set(UNBOUND)
        self._set_state(recording.builder.control(loop, [start, stop, *self._initial_nodes, *captured]))
        holders = [array for array in self._arrays(self._given).values() if array is not None]
        for array in self._arrays(self._initial).values() if self._tracker.identities.is_on else ():
            if array is not None and array.storage.stale and array.storage.argument is not None:
                self._tracker.identities.restore(array, holders)
        self._tracker.written[self._site] = self._storages
        self._tracker.loops_made += 1


def _is_alike(first: Form, second: Form) -> bool:
    return first is second or (type(first) is type(second) is Number and vars(first) == vars(second))


def _counter_bounds(start: Node, stop: Node, step: int) -> tuple[int, int]:
    first, last = range_of(start), range_of(stop)
    low, high = (first.low, last.high - 1) if step > 0 else (last.low + 1, first.high)
    return low, max(low, high)

"""Traces and plans a random program, and judges what a runner makes of it.

A runner is `runner(plan, inputs) -> outputs`. Like a loaded program, it writes into its inputs.
"""

from collections import Counter

import numpy as np

import workbench as wb
from tests.random_programs import bounds
from tests.random_programs.interpreting import run_graph, run_schedule
from tests.random_programs.oracle import Invalid, Oracle, owner_of, quietly
from tests.random_programs.programs import Loop, Program
from workbench.compiler.planner import plan
from workbench.decisions.cost import CostPolicy
from workbench.fused import trace_call
from workbench.ir.graph_text import check_graph
from workbench.targets import target_named

#: Other machines. On some, small arrays get the plans of large ones: streaming, prefetching, rolled loops.
POLICIES = (
    None,
    CostPolicy(l2_bytes=16, l3_bytes=64, launch_seconds=1e-9, statement_seconds=0, cores=8),
    CostPolicy(l2_bytes=256, l3_bytes=4096, memory_bytes_per_second=1e6, l3_bytes_per_second=1e6),
    CostPolicy(operations_per_second=1e7, expected_calls=1e-3),
)

#: Options that small arrays seldom repay, so that the planner would leave them untried.
_RARE = ("roll", "halo", "dissolve")


class Mismatch(AssertionError):
    pass


class Case:
    def __init__(self, program, target="cpu"):
        self.program, self.target = program, target
        self.oracle = Oracle(program)
        if not all(name in self.oracle.values for name in program.results):
            raise Invalid("a result is not defined")
        self.arguments = program.make_arguments()
        self.memory = [owner_of(x) for x in self.arguments if isinstance(x, np.ndarray)]
        self.initial = [array.copy() for array in self.memory]
        with quietly():
            self.call = trace_call(wb.fuse(program.function()), self.arguments)
        check_graph(self.call.graph)
        self.elements = Counter()  # how many were compared in which way

    def plan(self, recipe=None, policy=None):
        return plan(self.call.graph, target_named(self.target), recipe, policy)

    def random_plan(self, rng):
        """A plan under a random legal recipe. A change brings up new choices, so it takes a few rounds."""
        recipe = wb.Recipe.unfused() if rng.random() < 0.15 else wb.Recipe()
        policy = rng.choice(POLICIES) if self.target == "cpu" else None
        current = self.plan(recipe, policy)
        graph = self.call.graph
        arrays = [graph.origin(node).key for node in graph if node.operands and node.shape]
        for _ in range(rng.randint(1, 3)):
            open_keys = [key for key, setting in current.settings.items() if setting.alternatives]
            # Each option is as likely as any other, or the rare ones would never change.
            counts = Counter(key.option for key in open_keys)
            weights = [1 / counts[key.option] for key in open_keys]
            keys = rng.choices(open_keys, weights, k=rng.choice((1, 2, 4, 8))) if open_keys else []
            entries = {key: rng.choice(current.settings[key].alternatives) for key in keys}
            # No plan offers these, but a memory budget or a user may ask for them.
            for option, choice in (("slices", rng.choice((2, 3, 5))), ("place", "store")):
                if arrays and rng.random() < 0.25:
                    entries[f"{rng.choice(arrays)}/{option}"] = choice
            entries |= {key: True for key in open_keys if key.option.name in _RARE and rng.random() < 0.7}
            changed = recipe.updated(entries)
            while changed != recipe:
                try:
                    current, recipe = self.plan(changed, policy), changed
                except wb.RecipeError as error:
                    assert any(key in changed for key in error.keys), error
                    changed = changed.updated(dict.fromkeys(error.keys))
        return current

    def run(self, program):
        """Judge `program(*inputs)`, which stands for the traced graph."""
        return self.judge(lambda: self.call.rebuild(self.call.adapt(program)(*self.call.given)))

    def judge(self, call):
        """Judge `call()`, which uses `self.arguments`, and return the bytes of all that it left behind."""
        for array, initial in zip(self.memory, self.initial, strict=True):
            array[...] = initial
        with quietly():
            results = call()
            for name, result in zip(self.program.results, results, strict=True):
                self._compare(name, result, self.oracle.values[name], self.oracle.radius(name))
            # Whole allocations, so that a write between the elements of a view is seen too.
            expected = {
                n: owner_of(x)
                for n, x in zip(self.program.arguments, self.oracle.arguments, strict=True)
                if isinstance(x, np.ndarray)
            }
            for (name, array), got in zip(expected.items(), self.memory, strict=True):
                if got.tobytes() != array.tobytes():
                    self._compare(f"the memory of {name}", got, array, self.oracle.radius_of(array))
            return [np.where(x != x, np.zeros_like(x), x).tobytes() for x in (*results, *self.memory)]

    def check(self, runner, plan):
        return self.run(lambda *inputs: runner(plan, inputs))

    def interpret(self, plan):
        self.check(run_graph, plan)
        self.check(run_schedule, plan)

    def _compare(self, name, got, expected, radius):
        kinds = [(type(x).__name__, x.dtype.name, x.shape) for x in (got, expected)]
        if kinds[0] != kinds[1]:
            raise Mismatch(f"{name} is {kinds[0]}, where NumPy gives {kinds[1]}")
        got, expected, radius = np.asarray(got), np.asarray(expected), np.asarray(radius)
        exact, free = np.count_nonzero(radius <= bounds.EITHER_ZERO), np.count_nonzero(radius == bounds.FREE)
        self.elements.update(exact=int(exact), bounded=int(got.size - exact - free), unspecified=int(free))
        wrong = np.argwhere(~(bounds.distance(got, expected) <= radius))
        if len(wrong):
            at = tuple(map(int, wrong[0]))
            raise Mismatch(
                f"{name} differs in {len(wrong)} of {got.size} elements: at {at} it is {got[at]!s}, "
                f"where NumPy gives {expected[at]!s} with a radius of {radius[at]:.3g}"
            )


def shrink(program, fails):
    """Leave out results, statements and arguments for as long as `fails(program)` holds."""
    while True:
        smaller = next(filter(fails, _smaller(program)), None)
        if smaller is None:
            return program
        program = smaller


def _smaller(program):
    def without(items, position):
        return (*items[:position], *items[position + 1 :])

    arguments, statements, results = program
    for position in range(len(results)):
        yield program._replace(results=without(results, position))
    for position, statement in reversed(list(enumerate(statements))):
        before, after = statements[:position], statements[position + 1 :]
        yield program._replace(statements=(*before, *after))
        if isinstance(statement, Loop):
            bodies = (without(statement.body, inner) for inner in range(len(statement.body)))
            loops = [Loop(statement.count, body) for body in bodies if body]
            for loop in loops + [Loop(statement.count - 1, statement.body)] * (statement.count > 1):
                yield program._replace(statements=(*before, loop, *after))
        elif statement.target in results:
            yield Program(arguments, (*before, *after), statement.operands[:1])
    for name in arguments:
        yield program._replace(
            arguments={other: given for other, given in arguments.items() if other != name}
        )

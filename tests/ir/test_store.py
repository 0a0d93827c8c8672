"""Graphs share one store of nodes, and none may ever see, lose or keep alive what is another's."""

import gc
import itertools
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

import workbench as wb
from workbench.compiler.planner import plan
from workbench.fused import trace_call
from workbench.ir.builder import Builder
from workbench.ir.dtypes import FLOAT64
from workbench.ir.graph import Graph, Roots, SourceLine
from workbench.ir.graph_text import check_graph, print_graph
from workbench.ir.primitives import Constant, Elementwise, MalformedForm
from workbench.ir.store import live_nodes
from workbench.targets import target_named

GRAPHS = 4
graphs, picks = st.integers(0, GRAPHS - 1), st.integers(0, 1 << 16)
#: Few kinds of node, so that graphs often make the same one.
additions = st.tuples(st.sampled_from([0.0, -0.0, 1.0, "add", "multiply"]), picks, picks)


class Owner:
    """A graph, beside a model of it that shares nothing: each member spelled out, with number and line."""

    def __init__(self, salt, graph=None, state=((), 0, ())):
        self.salt, self.graph = salt, Graph() if graph is None else graph
        self.state = state  # members, the next ordinal, outputs
        self.open = []  # for each transaction: its context, itself, and the state at its start

    def spell(self, node):
        if isinstance(node.primitive, Constant):
            return repr(node.primitive.array.tolist()[0])
        return (node.primitive.operation, *map(self.spell, node.operands))

    def add(self, what, left, right, line):
        members, ordinal, outputs = self.state
        nodes = list(self.graph)[:6]  # keeps the spellings short
        if isinstance(what, str) and nodes:
            chosen = left % len(nodes), right % len(nodes)
            node = self.graph.add(Elementwise(what), tuple(nodes[n] for n in chosen), line)
            spelled = (what, *(members[n][0] for n in chosen))
        else:
            number = 2.0 if isinstance(what, str) else what
            node, spelled = self.graph.add(Constant.of(np.array([number, self.salt])), (), line), repr(number)
        if all(spelled != member[0] for member in members):
            self.state = (*members, (spelled, ordinal, line)), ordinal + 1, outputs
        return weakref.ref(node)

    def keep_only(self, pick):
        members, ordinal, _ = self.state
        if members:
            self.graph.roots = Roots((list(self.graph)[pick % len(members)],))
            self.graph.prune()
            needed = [members[pick % len(members)][0]]
            for spelled in needed:
                needed += spelled[1:] if isinstance(spelled, tuple) else ()
            self.state = tuple(member for member in members if member[0] in needed), ordinal, (needed[0],)

    def begin(self):
        context = ExitStack()
        self.open.append((context, context.enter_context(self.graph.transaction()), self.state))

    def end(self, how):
        context, transaction, state = self.open.pop()
        if how == "raise":
            with pytest.raises(KeyError), context:
                raise KeyError
        else:
            if how == "rollback":
                transaction.rollback()
            context.close()
        self.state = self.state if how == "commit" else state

    def check(self):
        graph = self.graph
        members = tuple(
            (self.spell(node), graph.origin(node).ordinal, graph.origin(node).line) for node in graph
        )
        assert (members, graph.next_ordinal, tuple(map(self.spell, graph.roots.outputs))) == self.state
        for node in graph:
            assert list(graph.users(node)) == [
                user for user in graph for used in user.operands if used is node
            ]
        check_graph(graph)


class InterleavedGraphs(RuleBasedStateMachine):
    salts = itertools.count(1000)  # no node of this run is alive for some other reason
    pool = None

    def __init__(self):
        super().__init__()
        self.salt = next(self.salts)
        self.owners = [Owner(self.salt) for _ in range(GRAPHS)]
        self.made = []

    @rule(which=graphs, nodes=st.lists(additions, min_size=1, max_size=4))
    def add(self, which, nodes):
        self.made += [self.owners[which].add(*node, SourceLine(f"graph{which}", 1, "")) for node in nodes]

    @rule(work=st.lists(st.lists(additions, max_size=6), min_size=GRAPHS, max_size=GRAPHS), undone=graphs)
    def add_from_threads(self, work, undone):
        def run(which):
            self.owners[which].begin()
            self.add(which, work[which])
            self.owners[which].end("rollback" if which == undone else "commit")

        list(self.pool.map(run, range(GRAPHS)))

    @rule(which=graphs, pick=picks)
    def prune(self, which, pick):
        self.owners[which].keep_only(pick)

    @rule(source=graphs, dropped=graphs)
    def copy(self, source, dropped):
        count, original = live_nodes(), self.owners[source]
        twin = Owner(self.salt, original.graph.copy(), original.state)
        assert live_nodes() <= count
        self._drop(dropped)
        self.owners[dropped] = twin

    @rule(first=graphs, second=graphs)
    def swap(self, first, second):
        one, other = self.owners[first], self.owners[second]
        if one.open or other.open:
            with pytest.raises(MalformedForm, match="rolled back"):
                one.graph.swap(other.graph)
        else:
            one.graph.swap(other.graph)
            one.state, other.state = other.state, one.state

    @rule(which=graphs)
    def clear(self, which):
        self.owners[which].graph.clear()
        self.owners[which].state = (), 0, ()

    @rule(which=graphs)
    def begin(self, which):
        self.owners[which].begin()

    @rule(which=graphs, how=st.sampled_from(["commit", "rollback", "raise"]))
    def end(self, which, how):
        if self.owners[which].open:
            self.owners[which].end(how)

    @rule(which=graphs, other=graphs)
    def use_a_node_of_another_graph(self, which, other):
        graph = self.owners[which].graph
        for node in [node for node in self.owners[other].graph if node not in graph][:1]:
            for misuse in (
                lambda: graph.add(Elementwise("negative"), (node,)),  # noqa: B023
                lambda: setattr(graph, "roots", Roots((node,))),  # noqa: B023
            ):
                try:
                    misuse()
                except MalformedForm:
                    continue
                raise AssertionError("a graph took a node that it does not own")

    @invariant()
    def each_graph_is_as_if_alone(self):
        for owner in self.owners:
            owner.check()

    @invariant()
    def only_members_are_alive(self):
        # An open transaction rightly holds what it may have to bring back.
        if not any(owner.open for owner in self.owners) and self._strays():
            gc.collect()  # a caught exception can hold them
            assert not self._strays()

    def _strays(self):
        alive = {node for reference in self.made if (node := reference())}
        return len(alive.difference(*(owner.graph for owner in self.owners)))

    def _drop(self, which):
        while self.owners[which].open:
            self.owners[which].end("commit")
        self.owners[which] = Owner(self.salt)

    def teardown(self):
        for which in range(GRAPHS):
            self._drop(which)
        self.only_members_are_alive()


@pytest.fixture
def pool():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(GRAPHS) as threads:
        yield threads
    sys.setswitchinterval(interval)


def test_interleaved_graphs_behave_as_if_each_were_alone(pool, monkeypatch):
    monkeypatch.setattr(InterleavedGraphs, "pool", pool)
    InterleavedGraphs.TestCase.settings = settings(
        max_examples=40,
        stateful_step_count=40,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    InterleavedGraphs.TestCase().runTest()


def chain(length, start=0.5):
    builder = Builder(Graph())
    node = builder.constant(np.array([start]))
    for _ in range(length - 1):
        node = builder.apply("negative", node)
    builder.graph.roots = Roots((node,))
    return builder.graph


def test_threads_that_make_equal_nodes_get_the_same_ones(pool):
    first, *others = pool.map(chain, [2000] * GRAPHS)
    assert all(list(other) == list(first) for other in others)


def test_copying_5000_nodes_makes_none_and_dropping_frees_them_all():
    gc.collect()
    before = live_nodes()
    graph = chain(5000, start=0.123)
    copies = [graph.copy() for _ in range(3)]
    assert live_nodes() == before + 5000
    graph.clear()
    assert live_nodes() == before + 5000
    assert [len(copy) for copy in copies] == [5000] * 3
    del copies
    assert live_nodes() == before


def test_numbering_does_not_depend_on_what_else_is_in_the_store():
    alone = print_graph(chain(5))
    longer = chain(9)
    assert print_graph(chain(5)) == alone
    assert len(longer) == 9


def test_interning_tells_apart_what_only_compares_equal():
    builder = Builder(Graph())
    values = [0.0, -0.0, 1, True, 1.0, np.float32(1), np.uint64(1), [1], 0, False]
    assert len({builder.constant(np.array(value)) for value in values}) == len(values)
    assert builder.scalar(np.nan, FLOAT64) is builder.scalar(np.nan, FLOAT64)
    calls = {builder.host_call("numpy.sort", [], (flag,), (), [((), FLOAT64)])[0] for flag in (1, True, 1.0)}
    assert len(calls) == 3


def test_a_rolled_back_constant_survives_in_a_graph_that_took_it_meanwhile():
    first, second = Builder(Graph()), Builder(Graph())
    with first.graph.transaction() as transaction:
        shared = first.scalar(7, FLOAT64)
        assert second.scalar(7, FLOAT64) is shared
        transaction.rollback()
    assert shared not in first.graph
    assert list(second.graph) == [shared]


@pytest.mark.parametrize(
    "function", [lambda x, i: np.exp(x * 1.25).sum(0), lambda x, i: (x * 1.5).T[i + 1].T.reshape(-1)]
)
def test_planning_leaves_its_graph_alone_and_holds_no_node_afterwards(function):
    graph = trace_call(wb.fuse(function), (np.ones((37, 41)), np.arange(11))).graph
    text, output = print_graph(graph), weakref.ref(graph.roots.outputs[0])
    references = [weakref.ref(node) for node in graph if node.shape]
    assert plan(graph, target_named("cpu")).executable.steps
    assert print_graph(graph) == text
    del graph
    gc.collect()
    assert output() is None
    assert not [reference() for reference in references if reference()]

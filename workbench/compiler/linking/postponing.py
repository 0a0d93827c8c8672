"""Moves the work whose shapes change from step to step to the end of its loop.

With `log = np.append(log, u.mean())` no two steps are alike. Once the appends wait until the loop is over,
the rest of it can be rolled.
"""

from collections import Counter

from workbench.analysis.relation import is_write
from workbench.compiler.linking.forms import FormTable
from workbench.compiler.linking.periods import periodic_stretches
from workbench.ir.primitives import Result
from workbench.ir.store import Node

_FEWEST_STEPS = 16


def postpone_changing_work(forms_table: FormTable) -> list[Node]:
    """The nodes that do work, in an order in which they can run."""
    work, tokens = list(forms_table.tokens), list(forms_table.tokens.values())
    if sum(count == 1 for count in Counter(tokens).values()) < _FEWEST_STEPS:
        return work
    kinds = ((type(node.primitive).__name__, forms_table.graph.origin(node).line) for node in work)
    shapeless = list(map(forms_table.number, kinds))
    for loop in periodic_stretches(shapeless, 0, len(work)):
        start, stop, period = loop
        if loop.steps < _FEWEST_STEPS:
            continue
        changes = [
            2 * len(set(tokens[start + phase : stop : period])) > loop.steps for phase in range(period)
        ]
        nodes, late = work[start:stop], set[Node]()
        for position, node in enumerate(nodes):
            if changes[position % period] or not late.isdisjoint(map(forms_table.base, node.operands)):
                late.add(node)
        if 0 < 2 * len(late) <= len(nodes) and _can_wait(late, nodes, forms_table):
            work[start:stop] = sorted(nodes, key=late.__contains__)
    return work


def _can_wait(late: set[Node], nodes: list[Node], forms_table: FormTable) -> bool:
    """Whether `late` cannot raise, and what it reads stays as it is and is no larger than one array."""
    checked = {forms_table.base(check.failed) for check in forms_table.graph.roots.checks}
    if any(node in checked or isinstance(node.primitive, Result) for node in late):
        return False
    read = {forms_table.base(operand) for node in late for operand in node.operands}
    early = [node for node in nodes if node not in late]
    if any(is_write(node) and node.operands[0] in read for node in early):
        return False
    return sum(node.type.nbytes for node in early if node in read) <= max(node.type.nbytes for node in nodes)

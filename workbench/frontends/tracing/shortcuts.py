"""Two bets that make tracing or the graph quicker. If one fails, the call is traced again without them.

- A large constant mask is treated as data instead of being evaluated. That fails if the function needs the
  length of what the mask selects.
- `einsum` keeps the layout in which its product is computed instead of NumPy's. That fails if a layout then
  decides between a view and a copy, and the function goes on to do something that could tell them apart.
"""

from workbench.frontends.tracing.failures import Failures
from workbench.frontends.tracing.known_values import KnownValues
from workbench.ir.sizes import estimate
from workbench.ir.store import Node

#: A constant mask of up to this many elements is always evaluated.
MAX_EVALUATED_MASK = 1 << 10


class Shortcuts:
    def __init__(self, known: KnownValues, failures: Failures) -> None:
        self._known, self._failures = known, failures
        self.are_allowed = True
        self.may_have_caused_failure = False
        self._has_other_layout = self._has_relied_on_layout = False

    def treats_mask_as_data(self, mask: Node) -> bool:
        if not self.are_allowed or estimate(mask.type.size) <= MAX_EVALUATED_MASK:
            return False
        self.may_have_caused_failure = self.may_have_caused_failure or self._known.is_constant(mask)
        return True

    def keeps_product_layout(self) -> bool:
        """For a product whose layout differs from NumPy's."""
        self._has_other_layout |= self.are_allowed
        return self.are_allowed

    def rely_on_layout(self) -> None:
        """For a step that gives a view in some layouts and a copy in others."""
        self._has_relied_on_layout |= self._has_other_layout

    def reveal_aliasing(self) -> None:
        """For a step that could tell a view from a copy, such as a write."""
        if self._has_relied_on_layout:
            self.may_have_caused_failure = True
            self._failures.fail("the layout of a product decides a result")

    def reveal_layout(self) -> None:
        """For a step whose values depend on a layout, such as a walk in the order of memory."""
        self.rely_on_layout()
        self.reveal_aliasing()

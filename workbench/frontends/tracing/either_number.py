"""A number whose type, NumPy's or Python's, is known only when the compiled function runs."""

from typing import Any, NoReturn

import numpy as np

from workbench.frontends.tracing.dispatch import Function
from workbench.frontends.tracing.operands import as_operand, promotion_type
from workbench.frontends.tracing.recording import Unsupported
from workbench.frontends.tracing.traced import Traced
from workbench.frontends.tracing.tracer import Tracer
from workbench.ir.dtypes import FLOAT64, INT64

_TYPE_DEPENDS_ON_DATA = "the type of a number depends on the values in an array"


class NumPyOrPythonNumber(Traced):
    """`max(x.std(), 1e-8)`: a NumPy scalar for some data, and a Python number for other data.

    The two promote differently, so it compiles as an operand only where either would give the same result.
    `strong` is the value in the NumPy scalar's dtype, `weak` is the Python number, and `is_weak` is true at
    run time if `min` or `max` returned the Python number.
    """

    __slots__ = ("is_exact", "is_weak", "strong", "weak")

    def __init__(self, strong: Tracer, weak: Any, is_weak: Tracer, *, is_exact: bool = False) -> None:
        self.recording = strong.recording
        self.strong, self.weak, self.is_weak = strong, weak, is_weak
        self.is_exact = is_exact  # `strong` is known to hold the Python number's exact value too

    @property
    def weak_type(self) -> type:
        return self.weak.__class__  # type: ignore[no-any-return]

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        # A lowering may ask, but an `isinstance` of the user's has no answer.
        return NumPyOrPythonNumber if self.recording.is_lowering else self.concrete()

    @property
    def fits_double(self) -> bool:
        """Whether the Python number lost nothing on its way into `strong`."""
        return self.strong.dtype in (FLOAT64, INT64)

    def concrete(self, *unused: Any, **options: Any) -> NoReturn:
        self.recording.fail(_TYPE_DEPENDS_ON_DATA)

    __bool__ = __float__ = __int__ = __array__ = __hash__ = __format__ = __str__ = __round__ = concrete

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        self.concrete()

    def as_operand_of(self, function: Function, others: list[Any]) -> Tracer:
        """The operand for a call of `function` on this and `others`."""
        if isinstance(function, np.ufunc) and function.nin == 1 and self.strong.dtype == self.weak_type:
            return self.strong
        if not isinstance(function, np.ufunc) or function.nin != 2 or len(others) != 1:
            raise Unsupported(_TYPE_DEPENDS_ON_DATA)
        other = promotion_type(as_operand(others[0]))
        if isinstance(other, type):
            raise Unsupported(_TYPE_DEPENDS_ON_DATA)
        common = np.result_type(other, self.strong.dtype)
        is_exact = common == self.strong.dtype or self.fits_double
        if common != np.result_type(other, self.weak_type()) or not is_exact or function is np.ldexp:
            raise Unsupported(_TYPE_DEPENDS_ON_DATA)
        return self.strong

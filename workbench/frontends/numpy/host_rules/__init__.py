"""Rules that compute the shape, dtype and layout of a host call's results from those of its operands.

A rule takes the arguments of its function, with a `Form` in place of each array, and returns what the
function returns, as forms. It need not reject mistakes, since the real call raises its own error.
"""

from workbench.frontends.numpy.host_rules import (
    arrays,
    fourier,
    linear_algebra,
    polynomials,
    statistics,
    ufuncs,
)
from workbench.frontends.numpy.host_rules.forms import Form, by_rule

__all__ = ["Form", "arrays", "by_rule", "fourier", "linear_algebra", "polynomials", "statistics", "ufuncs"]

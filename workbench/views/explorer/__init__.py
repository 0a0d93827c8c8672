"""The widgets. They hold what is selected, and draw everything with the pure views beside this package."""

from collections.abc import Callable
from typing import Any

from workbench.errors import TraceError
from workbench.frontends.capture import Spec
from workbench.frontends.nested import labelled_leaves
from workbench.fused import Fused, fuse, specializations_of
from workbench.searching.what_if import WhatIf
from workbench.views.explorer.app import Explorer
from workbench.views.explorer.divided import DividedExplorer
from workbench.views.explorer.search_panel import stop_searches_of_this_cell
from workbench.views.uncompiled import Uncompiled

__all__ = ["Explorer", "explore"]


def explore(fused: Callable[..., Any], *args: Any, **kwargs: Any) -> Explorer | DividedExplorer | Uncompiled:
    """The plan for `fused(*args, **kwargs)`, to look into and to change.

    Any array may be a `Spec`. Neither `fused`, its arguments nor the arrays that it captures are changed.
    A function that compiles whole does not run until you measure. One that runs in parts is called once.
    """
    function = fused if isinstance(fused, Fused) else fuse(fused)
    stop_searches_of_this_cell()
    try:
        try:
            what_if = WhatIf(function, args, kwargs)
        except TraceError:
            is_abstract = any(isinstance(leaf, Spec) for _, leaf in labelled_leaves((args, kwargs)))
            if is_abstract or specializations_of(function).fallback == "error":
                raise
            return DividedExplorer(function, args, kwargs)
    except Exception as error:  # whatever the function itself raises
        return Uncompiled(getattr(function, "__name__", "The function"), error)
    return Explorer(what_if)

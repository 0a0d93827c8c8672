"""The widgets. They hold what is selected, and draw everything with the pure views beside this package."""

from workbench.views.explorer.app import Explorer, explore

__all__ = ["Explorer", "explore"]

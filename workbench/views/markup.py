"""HTML from parts. Whatever is not `Markup` already is escaped, so users' text stays text."""

import functools
from collections.abc import Iterable, Sequence
from importlib import resources

from markupsafe import Markup, escape


def tag(name: str, *children: object, classes: str = "", **attributes: object) -> Markup:
    """`data_value=1` becomes `data-value="1"`. An attribute that is None is left out."""
    given = {"class": classes or None} | {key.replace("_", "-"): value for key, value in attributes.items()}
    listed = Markup().join(
        Markup(' {}="{}"').format(key, value) for key, value in given.items() if value is not None
    )
    return Markup("<{0}{1}>{2}</{0}>").format(name, listed, Markup().join(map(escape, children)))


def link(action: str, value: object, *children: object, classes: str = "", **attributes: object) -> Markup:
    """Plain text on a static page. In the explorer, a click on it asks for `action` with `value`."""
    return tag("span", *children, classes=classes, data_action=action, data_value=str(value), **attributes)


def chip(text: str, colour: str) -> Markup:
    return tag("span", text, classes="wb-chip", style=f"--colour:{colour}")


def note(*children: object) -> Markup:
    return tag("p", *children, classes="wb-note")


def folded(title: object, *children: object, is_open: bool = False) -> Markup:
    return tag("details", tag("summary", title), *children, open="open" if is_open else None)


def row(*cells: object, selected: bool = False) -> Markup:
    """A cell that is not a `td` already is put in one."""
    wrapped = (c if isinstance(c, Markup) and c.startswith("<td") else tag("td", c) for c in cells)
    return tag("tr", *wrapped, classes="wb-selected" if selected else "")


def number(*children: object, label: str | None = None) -> Markup:
    """`label` takes the place of its heading where a narrow table is stacked."""
    return tag("td", *children, classes="wb-number", data_label=label)


def table(headings: Sequence[str], rows: Iterable[Markup], classes: str = "") -> Markup:
    """A heading that starts with `>` stands over numbers."""
    head = (tag("th", h.lstrip(">"), classes="wb-number" if h.startswith(">") else "") for h in headings)
    whole = tag("table", tag("thead", tag("tr", *head)), tag("tbody", *rows), classes=classes)
    return tag("div", whole, classes="wb-scroll")


@functools.cache
def stylesheet() -> str:
    return resources.files(__package__).joinpath("views.css").read_text("utf-8")


class View(str):
    """HTML that carries its own style, and draws itself in a notebook."""

    def __html__(self) -> str:
        return str(self)

    _repr_html_ = __html__

    def __repr__(self) -> str:
        return "<a view: display it in a notebook, or write it to an HTML file>"


def view(*children: object) -> View:
    # Without the last two classes, MathJax would typeset whatever a user's line has between dollar signs.
    style = tag("style", Markup(stylesheet()))
    return View(tag("div", style, *children, classes="wb tex2jax_ignore mathjax_ignore"))

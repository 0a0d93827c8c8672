"""Turns an executed notebook into parts of a page. Its HTML outputs stay text, for sandboxed frames."""

import base64
import json
from typing import Any

import mistune
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

_markdown = mistune.create_markdown(escape=True, plugins=["table"])


def highlighted(text: str, language: str) -> Markup:
    return Markup(highlight(text, get_lexer_by_name(language), HtmlFormatter(cssclass="code")))


def syntax_css() -> str:
    light, dark = (
        "\n".join(HtmlFormatter(style=style).get_token_style_defs(".code"))  # type: ignore[no-untyped-call]
        for style in ("default", "github-dark")
    )
    return (
        f"@media (prefers-color-scheme: light) {{{light}}}\n@media (prefers-color-scheme: dark) {{{dark}}}\n"
    )


def notebook_cells(text: str) -> list[tuple[str, str]]:
    """Pairs of a kind (`markup`, `code`, `text`, `error`, `image` or `frame`) and its content."""
    parts: list[tuple[str, str]] = []
    for cell in json.loads(text)["cells"]:
        source = "".join(cell["source"])
        is_code = cell["cell_type"] == "code"
        parts.append(
            ("code", highlighted(source, "python")) if is_code else ("markup", Markup(_markdown(source)))
        )
        for kind, content in map(_output, cell.get("outputs", ())):
            if kind == parts[-1][0] == "text":  # each flush of a stream is an output of its own
                parts[-1] = kind, parts[-1][1] + content
            else:
                parts.append((kind, content))
    return parts


def _output(output: dict[str, Any]) -> tuple[str, str]:
    if output["output_type"] == "error":
        return "error", "\n".join(output["traceback"])
    data = {kind: "".join(content) for kind, content in output.get("data", {}).items() if "json" not in kind}
    if "image/png" in data:
        return "image", f"data:image/png;base64,{data['image/png']}"
    if "image/svg+xml" in data:
        return (
            "image",
            f"data:image/svg+xml;base64,{base64.b64encode(data['image/svg+xml'].encode()).decode()}",
        )
    if "text/html" in data:
        return "frame", data["text/html"]
    return "text", "".join(output.get("text", ())) or data.get("text/plain", "") + "\n"

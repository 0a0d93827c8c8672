"""Keeps paths, user names and host names out of what is archived, since runs get shared."""

import functools
import getpass
import os
import re
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from workbench.evidence.environment import PACKAGE

#: Stands for the folders that were left out of a path.
ELIDED = ".../"


def anonymous(value: Any) -> Any:
    """Plain data with every string cleaned. A path below the working directory becomes relative."""
    if isinstance(value, str):
        for pattern, replacement in _rules(os.getcwd()):
            value = pattern.sub(replacement, value)
    elif isinstance(value, dict):
        return {
            anonymous(key): item if key in ("image/png", "image/jpeg") else anonymous(item)
            for key, item in value.items()
        }
    elif isinstance(value, list | tuple):
        return [anonymous(item) for item in value]
    return value


@functools.cache
def _rules(working_directory: str) -> list[tuple[re.Pattern[str], str]]:
    # A path may follow a terminal's colour code, but not the letters of a URL or of base64.
    start = r"(?:(?<![\w.+/<~-])|(?<=\dm)|(?<=file://))"
    known = {sys.prefix: ELIDED, str(Path.home()): ELIDED, str(PACKAGE.parent): "", working_directory: ""}
    rules = [
        (f"{start}{re.escape(folder)}(?:{ending})", replacement if ending == "/" else replacement[:-1] or ".")
        for folder, replacement in sorted(known.items(), key=lambda item: -len(item[0]))
        if folder != "/"
        for ending in ("/", r"(?![\w.+ -])")
    ]
    top_level = "|".join(re.escape(entry.name) for entry in os.scandir("/") if entry.is_dir())
    rules += [(rf"(?:{start}/(?:{top_level})|(?<!\w)~)/(?:[\w.@+-]+/)*", ELIDED)]
    hostname = socket.gethostname()
    with suppress(KeyError, OSError):  # a user without a name
        rules.append((rf"\b{re.escape(getpass.getuser())}@{re.escape(hostname)}\b", "user@host"))
    # Alone, a host called `gpu` or `workbench` cannot be told from the word.
    if len(hostname) > 3 and not hostname.isalpha():
        rules.append((rf"(?<![\w-]){re.escape(hostname)}(?![\w-])", "host"))
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]

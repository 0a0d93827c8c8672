"""What every stored JSON file shares: a header with its format and version, and the checks on reading it."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

#: Makes the caller's own error from the end of a sentence about the file, such as "has version 2".
Refusal: TypeAlias = Callable[[str], Exception]


@dataclass(frozen=True)
class JsonFormat:
    noun: str  # what messages call such a file
    name: str | None  # the file's "format" field, if it has one
    version: int
    largest_megabytes: int | None = None
    refuses_repeats: bool = False  # of a key with two values, which happens in files that people edit
    oldest_version: int | None = None  # that can still be read, if that is not `version`

    def with_header(self, content: Mapping[str, Any]) -> dict[str, Any]:
        return {**({"format": self.name} if self.name else {}), "version": self.version, **content}

    def dumps(self, content: Mapping[str, Any]) -> str:
        return json.dumps(self.with_header(content), indent=1) + "\n"

    def read(self, path: str | os.PathLike[str], refuse: Refusal) -> dict[str, Any]:
        """The file's data, header included."""
        limit = self.largest_megabytes
        try:
            with open(path, "rb") as file:
                content = file.read((limit << 20) + 1 if limit else -1)
        except OSError as error:
            raise refuse(f"cannot be read ({error.strerror})") from None
        if limit and len(content) > limit << 20:
            raise refuse(f"is over {limit} MB")
        return self.loads(content, refuse)

    def loads(self, text: str | bytes, refuse: Refusal) -> dict[str, Any]:
        def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            data: dict[str, Any] = {}
            for key, value in pairs:
                if key in data and data[key] != value:
                    raise refuse(f"gives {key!r} twice, as {data[key]!r} and as {value!r}")
                data[key] = value
            return data

        try:
            data = json.loads(text, object_pairs_hook=without_repeats if self.refuses_repeats else None)
        except (ValueError, RecursionError) as error:
            raise refuse(f"is not valid JSON: it is damaged, or not JSON at all ({error})") from None
        return self.checked(data, refuse)

    def checked(self, data: Any, refuse: Refusal) -> dict[str, Any]:
        """Parsed JSON, if its header is this format's."""
        if self.name and not (isinstance(data, Mapping) and data.get("format") == self.name):
            raise refuse(f'is not a {self.noun}: it lacks "format": "{self.name}"')
        version = data.get("version") if isinstance(data, Mapping) else None
        oldest = self.oldest_version or self.version
        if version not in range(oldest, self.version + 1):
            is_newer = isinstance(version, int) and version > self.version
            advice = ". Upgrade Fusion Workbench" if is_newer else ""
            known = f"version {oldest}" if oldest == self.version else f"versions {oldest} to {self.version}"
            raise refuse(f"has version {version!r}, and this release reads {known}{advice}")
        return dict(data)

"""A plan's choices as data."""

from __future__ import annotations

import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import Any, TypeAlias, TypeVar

from workbench.decisions.keys import SCALES, Key, trace_order
from workbench.errors import RecipeError
from workbench.versioned import JsonFormat, Refusal

Choice: TypeAlias = str | int | bool
Result = TypeVar("Result")

_FORMAT = JsonFormat(
    "recipe", "fusion-workbench recipe", version=1, largest_megabytes=64, refuses_repeats=True
)


class Recipe(Mapping[str, Choice]):
    """An immutable mapping from keys such as `"12/place"` to choices such as `"store"`.

    The planner honours each entry exactly or raises `RecipeError`, and chooses the rest. An entry that is
    `None` or `"auto"` is left to the planner, and so equals no entry.
    """

    def __init__(self, entries: Mapping[Any, Choice | None] | None = None, *, fuse: bool = True) -> None:
        if not isinstance(entries, Mapping | None):
            raise RecipeError(f"A recipe's entries are a mapping, not {type(entries).__name__}.")
        if not isinstance(fuse, bool):
            raise RecipeError(f"A recipe's `fuse` is true or false, not {fuse!r}.")
        chosen = {key: _checked(key, choice) for key, choice in (entries or {}).items()}
        # Plain strings, which YAML and every other serializer of a user's accept.
        ordered = sorted(map(str, chosen), key=trace_order)
        self._entries = {key: choice for key in ordered if (choice := chosen[key]) is not None}
        self._fuse = fuse

    @staticmethod
    def unfused() -> Recipe:
        """The baseline: one kernel per operation."""
        return Recipe(fuse=False)

    @property
    def fuse(self) -> bool:
        """Whether the planner may fuse where no entry says."""
        return self._fuse

    def __getitem__(self, key: str) -> Choice:
        return self._entries[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recipe) and (self._fuse, self._entries) == (other._fuse, other._entries)

    def __hash__(self) -> int:
        return hash((self._fuse, *self._entries.items()))

    def __repr__(self) -> str:
        return f"Recipe({self._entries!r}{'' if self._fuse else ', fuse=False'})"

    def updated(self, entries: Mapping[Any, Choice | None]) -> Recipe:
        """A copy with these entries set, or with `None` removed."""
        return Recipe({**self._entries, **entries}, fuse=self._fuse)

    def without(self, keys: Iterable[str]) -> Recipe:
        dropped = dict.fromkeys(keys)
        return self.updated(dropped) if dropped else self

    def typed_keys(self) -> list[Key]:
        return [Key(key) for key in self._entries]

    def without_placement(self) -> Recipe:
        """Less the entries that only a plan with addresses can honour."""
        return self.without(key for key in self.typed_keys() if key.option.needs_placement)

    def to_json(self) -> str:
        return _FORMAT.dumps({"fuse": self._fuse, "entries": self._entries})

    @staticmethod
    def from_json(text: str | bytes) -> Recipe:
        text = text.lstrip("\ufeff") if isinstance(text, str) else text
        return _from_data(_FORMAT.loads(text, _refusal("The recipe")))

    @staticmethod
    def coerce(recipe: Recipe | Mapping[str, Any] | str | os.PathLike[str]) -> Recipe:
        """A recipe from entries, from its JSON (as text or parsed), or from the path of a JSON file."""
        if isinstance(recipe, Recipe):
            return recipe
        if isinstance(recipe, Mapping):
            if "format" in recipe:
                return _from_data(_FORMAT.checked(recipe, _refusal("The recipe")))
            return Recipe(recipe)
        if not isinstance(recipe, str | os.PathLike):
            raise RecipeError(
                f"A recipe is a Recipe, a mapping, JSON or a path, not {type(recipe).__name__}."
            )
        if isinstance(recipe, str) and recipe.lstrip("\ufeff \t\r\n").startswith("{"):
            return Recipe.from_json(recipe)
        return _from_data(_FORMAT.read(recipe, _refusal(f"The recipe {os.fspath(recipe)!r}")))


def dropping_stale(
    attempt: Callable[[Recipe], Result], recipe: Recipe, kept: Container[str] = ()
) -> tuple[Result, Recipe]:
    """Plans with `attempt`, and again without the entries that it refuses, until it succeeds.

    Changing one choice often leaves others with nothing to apply to. Returns the recipe that worked too.
    Raises the planner's error if it is only about entries of `kept`.
    """
    while True:
        try:
            return attempt(recipe), recipe
        except RecipeError as error:
            stale = [key for key in error.keys if key in recipe and key not in kept]
            if not stale:
                raise
            recipe = recipe.without(stale)


def _checked(key: str, choice: Any) -> Choice | None:
    allowed = Key.parse(key).option.allowed
    if hasattr(choice, "item") and getattr(choice, "ndim", 0) == 0:
        choice = choice.item()  # as a DataFrame gives it
    if not isinstance(choice, str | int | float | None):
        raise RecipeError(f"{key!r} takes a name, a number or a boolean, not {choice!r}.", (key,))
    if choice is None or choice == "auto":
        return None
    if allowed is int and isinstance(choice, float) and choice.is_integer():
        choice = int(choice)  # as a column with gaps gives it
    if isinstance(allowed, tuple):
        if isinstance(choice, str) and choice in allowed:
            return choice
    elif isinstance(choice, int) and type(choice) is allowed and 0 <= choice < 1 << 62:
        return choice
    raise RecipeError(f"{key!r} is {_describe_allowed(allowed)}, not {choice!r}.", (key,))


def _describe_allowed(allowed: tuple[str, ...] | type[bool] | type[int]) -> str:
    if allowed is SCALES:
        return f"a power of two from {SCALES[0]!r} to {SCALES[-1]!r}"
    if isinstance(allowed, tuple):
        return " or ".join(map(repr, allowed))
    return "true or false" if allowed is bool else "a whole number, 0 or more"


def _refusal(subject: str) -> Refusal:
    return lambda problem: RecipeError(f"{subject} {problem}.")


def _from_data(data: dict[str, Any]) -> Recipe:
    if unknown := sorted(set(map(str, data)) - {"format", "version", "fuse", "entries"}):
        raise RecipeError(f"The recipe has unknown fields: {', '.join(unknown)}.")
    return Recipe(data.get("entries"), fuse=data.get("fuse", True))

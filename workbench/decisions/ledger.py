"""The one place where a choice is priced, checked against the recipe, and recorded."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from workbench.decisions.cost import CostPolicy, Work, score
from workbench.decisions.keys import Key
from workbench.decisions.recipe import Choice, Recipe
from workbench.errors import RecipeError
from workbench.ir.graph import Origin, SourceLine
from workbench.ir.sizes import estimate, value_of

Verdict: TypeAlias = Literal["accepted", "illegal", "unprofitable", "over_budget"]

#: The family of the decisions about what a gradient's backward pass gets from its forward pass.
KEEP_OR_RECOMPUTE = "keep or recompute"


class Side(NamedTuple):
    """One answer to a question: its entry in a recipe, and the work that differs between the answers."""

    choice: Choice
    work: Work


class Question(NamedTuple):
    """Whether to fuse something."""

    origin: Origin
    option: str
    family: str
    separate: Side
    fused: Side
    gain: str  # what fusing saves, in words
    loss: str = "fusing saves nothing"  # what it costs
    refusal: str | None = None  # why it is illegal; no cost and no recipe can waive this
    declined: str | None = None  # why the target would rather not; a recipe can overrule this
    saved_bytes: int = 0  # of the buffer that fusing does away with
    insisted: str | None = None  # why it is done whatever the price; a recipe can overrule this
    is_fusion: bool = True  # if not, it is decided as usual for a recipe that forbids fusing


class Price(NamedTuple):
    """Of work that no one `Work` describes, such as serial and parallel parts in a loop."""

    score: float
    seconds: float

    @staticmethod
    def of(work: Work, policy: CostPolicy) -> Price:
        return Price(score(policy, work), policy.seconds(work))

    def plus(self, other: Price) -> Price:
        return Price(self.score + other.score, self.seconds + other.seconds)

    def times(self, count: int) -> Price:
        return Price(self.score * count, self.seconds * count)


class Offer(NamedTuple):
    """One of several answers."""

    choice: Choice
    price: Price
    reason: str  # what to say if it wins
    refusal: str | None = None


@dataclass(frozen=True)
class Decision:
    key: Key
    family: str
    verdict: Verdict
    reason: str
    origin: Origin  # of the value that it is about
    separate_cost: float  # estimated seconds
    fused_cost: float
    saved_bytes: int

    @property
    def line(self) -> SourceLine | None:
        return self.origin.line


class Setting(NamedTuple):
    """An entry of the completed recipe, with what else a search might try there."""

    choice: Choice
    alternatives: tuple[Choice, ...]


class Ledger:
    def __init__(self, recipe: Recipe, policy: CostPolicy, sizes: tuple[int, ...] = ()) -> None:
        self.recipe, self.policy = recipe, policy
        self.sizes = sizes  # the plan's run-time symbols
        self.decisions: list[Decision] = []
        self.settings: dict[Key, Setting] = {}
        self._honoured: set[Key] = set()

    def requested(self, subject: str, option: str) -> Choice | None:
        return self.recipe.get(Key.of(subject, option)) if self.recipe else None

    def has_entries_for(self, subject: str, but: str) -> bool:
        """Apart from the option `but`. A rewrite that would do away with the subject then stands back."""
        return any(key.subject == subject and key.option.name != but for key in self.recipe.typed_keys())

    def has_mapping(self, kernel: str) -> bool:
        return any(key.subject == kernel and key.option.is_mapping for key in self.recipe.typed_keys())

    def withdraw_mapping(self, kernel: str) -> None:
        """For a kernel that a later decision maps anew. A recipe's entries for it then have no effect."""
        for key in [key for key in self.settings if key.subject == kernel and key.option.is_mapping]:
            del self.settings[key]
            self._honoured.add(key)

    def decide(self, question: Question) -> bool:
        """Whether to fuse."""
        key = Key.of(question.origin.key, question.option)
        separate, fused = question.separate, question.fused
        verdict, reason = self._judge(question, key)
        costs = self.policy.seconds(separate.work), self.policy.seconds(fused.work)
        self.decisions.append(
            Decision(
                key, question.family, verdict, reason, question.origin, *costs, value_of(question.saved_bytes)
            )
        )
        taken, other = (fused, separate) if verdict == "accepted" else (separate, fused)
        self.settings[key] = Setting(taken.choice, () if question.refusal else (other.choice,))
        return verdict == "accepted"

    def _judge(self, question: Question, key: Key) -> tuple[Verdict, str]:
        requested = self.recipe.get(key) if self.recipe else None
        if requested is not None and requested != question.separate.choice:
            if question.refusal or requested != question.fused.choice:
                raise self.impossible(
                    question.origin.key, question.option, question.refusal or "it does not apply"
                )
            return "accepted", "the recipe asks for it"
        if question.refusal:
            return "illegal", question.refusal
        if requested is not None or (question.is_fusion and not self.recipe.fuse):
            return "unprofitable", "the recipe keeps it separate"
        if question.insisted:
            return "accepted", question.insisted
        if question.declined:
            return "unprofitable", question.declined
        if score(self.policy, question.fused.work) <= score(self.policy, question.separate.work):
            return "accepted", question.gain
        return "unprofitable", question.loss

    def choose(self, origin: Origin, option: str, family: str, offers: Sequence[Offer]) -> Choice:
        """The cheapest that is legal. The first counts as the fused one, and the second is never refused."""
        key, fused = Key.of(origin.key, option), offers[0]
        legal = sorted((offer for offer in offers if not offer.refusal), key=lambda offer: offer.price.score)
        taken, reason = legal[0], legal[0].reason
        if (requested := self.requested(origin.key, option)) is not None:
            asked = next((offer for offer in offers if offer.choice == requested), None)
            if asked is None or asked.refusal:
                raise self.impossible(origin.key, option, (asked and asked.refusal) or "it does not apply")
            taken, reason = asked, f"the recipe asks for {requested!r}"
        verdict: Verdict = "accepted" if taken is fused else "unprofitable"
        if fused.refusal:
            verdict, reason = "illegal", f"{fused.refusal}; so it runs as {taken.choice}"
        costs = (offers[1] if taken is fused else taken).price.seconds, fused.price.seconds
        self.decisions.append(Decision(key, family, verdict, reason, origin, *costs, 0))
        self.settle(origin.key, option, taken.choice, [offer.choice for offer in legal])
        return taken.choice

    def settle(self, subject: str, option: str, choice: Choice, alternatives: Sequence[Choice]) -> None:
        """Record a choice that is no fusion, such as part of a mapping."""
        self.settings[Key.of(subject, option)] = Setting(
            choice, tuple(a for a in alternatives if a != choice)
        )

    def force(self, subject: str, option: str, choice: Choice, why: str) -> None:
        """There is nothing to choose here, so a recipe can only agree."""
        if self.requested(subject, option) not in (None, choice):
            raise self.impossible(subject, option, why)
        self._honoured.add(Key.of(subject, option))

    def impossible(self, subject: str, option: str, why: str) -> RecipeError:
        key = Key.of(subject, option)
        return RecipeError(f"The recipe's {key!r}: {self.recipe[key]!r} cannot be honoured: {why}.", (key,))

    def completed(self, subjects: Collection[str]) -> Recipe:
        """All choices. Raises if the recipe has an entry that no choice answered."""
        unanswered = tuple(
            key
            for key in self.recipe.typed_keys()
            if key not in self.settings and key not in self._honoured
            # Not to do something that never came up is honoured.
            if not (self.recipe[key] is False and key.subject in subjects)
        )
        if unanswered:
            listed = ", ".join(map(repr, unanswered[:5])) + (", ..." if len(unanswered) > 5 else "")
            raise RecipeError(f"This plan has no such choice as the recipe's {listed}.", unanswered)
        return Recipe({key: setting.choice for key, setting in self.settings.items()}, fuse=self.recipe.fuse)


def describe_bytes(count: float) -> str:
    count = estimate(count)
    for unit in ("B", "kB", "MB", "GB"):
        if count < 999.5:
            return f"{count:.3g} {unit}"
        count /= 1000
    return f"{count:.3g} TB"


def describe_seconds(seconds: float) -> str:
    for unit, scale in (("us", 1e6), ("ms", 1e3)):
        if seconds * scale < 999.5:
            return f"{seconds * scale:.3g} {unit}"
    return f"{seconds:,.1f} s"

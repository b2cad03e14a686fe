"""What a puzzle's methods give. The fields have the names that they have in the command's JSON.

Cells are written `r4c7`, and values are numbers from 1, whatever symbols the puzzle uses.
"""

import copy
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self


class Candidate(NamedTuple):
    """A value in a cell."""

    cell: str
    value: int


@dataclass(frozen=True)
class Checked:
    """Whether a puzzle is proper. It is true just if the answer is unique."""

    status: Literal["unique", "multiple", "none", "clash"]
    cells: list[str]
    """Where two answers differ, or the clues that clash."""

    def __bool__(self) -> bool:
        return self.status == "unique"


@dataclass(frozen=True)
class Grade:
    """A puzzle's level, and what its solve takes."""

    level: str
    complete: bool
    """False if the budget ran out. The level is then still right, but the counts and the score are not whole."""
    hardest: str | None
    counts: dict[str, int]
    """The number of steps by each technique that was used, easiest first."""
    score: float
    givens: int
    opening_moves: int
    scale: str
    version: str
    signs: int | None = None
    """This and the next two are a Futoshiki's."""
    rounds: int | None = None
    longest_trial: int | None = None
    rating: float | None = None
    """This and the next three come with `scale="explainer"`."""
    pearl: float | None = None
    diamond: float | None = None
    level_scale: str | None = None
    """The scale of the level, the counts and the score, since the Explainer has none of those."""
    effort: float | None = None
    """It comes with `effort=True`."""


@dataclass(frozen=True)
class Step:
    """One deduction. `str` gives its name and its explanation."""

    technique: str
    name: str
    text: str
    place: list[Candidate]
    remove: list[Candidate]
    because: list[dict[str, Any]] = field(repr=False)
    """The premises: each is a `cell`, or a `house` and a `value`."""
    assumes_unique: bool = field(repr=False)
    """Whether the step holds only if the puzzle has one answer."""
    entries: str | None
    """The filled cells before the step. This and the next two come with `states=True`."""
    marks: dict[str, list[int]] | None = field(repr=False)
    """The candidates of each empty cell before the step."""
    available: int | None
    """How many instances of the step's technique there were."""
    _record: Mapping[str, Any] = field(repr=False)

    @classmethod
    def _of(cls, record: Mapping[str, Any]) -> Self:
        return cls(
            technique=record["technique"],
            name=record["name"],
            text=record["text"],
            place=[Candidate(**it) for it in record["place"]],
            remove=[Candidate(**it) for it in record["remove"]],
            because=record["because"],
            assumes_unique=record["assumes_unique"],
            entries=record.get("entries"),
            marks=record.get("marks"),
            available=record.get("available"),
            _record=record,
        )

    def to_dict(self) -> dict[str, Any]:
        """The whole step as the command writes it in JSON, with its highlights and links."""
        return copy.deepcopy(dict(self._record))

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"


class Steps(list[Step]):
    """The steps of a solve. `solved` tells whether they fill the grid."""

    def __init__(self, steps: Iterable[Step], solved: bool) -> None:
        super().__init__(steps)
        self.solved = solved


@dataclass(frozen=True)
class Hint:
    """The mistakes of a position, or else the steps up to its next filled cell."""

    mistakes: list[str]
    nudge: str
    """What to tell the player first."""
    steps: list[Step]
    reveal: Candidate | None
    """One cell of the answer."""
    complete: bool
    """False if the budget ran out before the steps filled a cell."""


@dataclass(frozen=True)
class Verified:
    """The verdict on a proposed move."""

    verdict: Literal["wrong", "deduced", "guessed"]
    new: bool
    """False if the position shows the whole move already, as it does a given."""
    level: str | None = None
    """For a deduced move, the lowest level whose techniques reach it without filling another cell first."""
    proof: Literal["proved", "not-proved", "assumes-unique"] | None = None
    """What the proof checker makes of the move's premises, if it came with any."""

    def __bool__(self) -> bool:
        raise TypeError("a move has one of three verdicts, so compare its `verdict`")

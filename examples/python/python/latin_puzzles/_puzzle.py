"""A puzzle, and all that can be asked of one."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from . import _arguments, _native
from ._arguments import Candidates, Entries, FilePath, Marks, Scale, settings
from ._errors import Error
from ._results import Candidate, Checked, Grade, Hint, Step, Steps, Verified


class Puzzle:
    """A Sudoku or one of its variants, a Futoshiki or a child's grid. It comes from `parse`, `read` or `generate`.

    `str` gives its one-line form, which is the form to store. Two puzzles are equal if those forms are.

    A grid, such as an answer, is a string of bare cells: row by row, in `1`-`9` and `A`-`G`, with `.` for an empty
    cell. `to_rows` turns it into numbers, and `entries` may be passed in either form. `marks` maps a cell such as
    `"r1c2"` to its only candidates. `scale` is `"standard"`, the path of a TOML file, or a dict of that file's shape.
    `budget` is the work allowed, in millions of operations.
    """

    def __init__(self, record: _native.Record) -> None:
        if not isinstance(record, _native.Record):
            raise TypeError("use latin_puzzles.parse to make a Puzzle from text")
        self._record = record

    @property
    def kind(self) -> str:
        """`sudoku`, `futoshiki` or `kids`."""
        return self._record.kind()

    @property
    def variants(self) -> list[str]:
        """A Sudoku's further rules, such as `killer`, as `generate` names them. A classic one has none."""
        return self._record.variants()

    @property
    def size(self) -> int:
        """The number of rows."""
        return self._record.size()

    @property
    def givens(self) -> str:
        """The cells that are filled in from the start."""
        return self._record.givens()

    @property
    def symbols(self) -> list[str]:
        """What explanations and pictures call each value, from the first up."""
        return self._record.symbols()

    @property
    def entries(self) -> str:
        """The givens, and any entries that a player had saved with the puzzle."""
        entries: str = self._saved_position()["entries"]
        return entries

    @property
    def marks(self) -> dict[str, list[int]]:
        """Any pencil marks that a player had saved with the puzzle."""
        marks: dict[str, list[int]] = self._saved_position()["marks"]
        return marks

    def solve(self, *, budget: int | None = None) -> str:
        """The one answer. It raises `SolveError` if there is none, or there are several."""
        solution: str = json.loads(self._record.solve(settings(budget=budget)))["solution"]
        return solution

    def solutions(self, limit: int = 100, *, budget: int | None = None) -> list[str]:
        """Up to `limit` answers of a puzzle that may have several. It raises `SolveError` if there is none."""
        solutions: list[str] = json.loads(self._record.solutions(settings(limit=limit, budget=budget)))["solutions"]
        return solutions

    def check(self, *, budget: int | None = None) -> Checked:
        """Whether there is one answer, several or none."""
        return Checked(**json.loads(self._record.check(settings(budget=budget))))

    def grade(
        self,
        *,
        scale: Scale = "standard",
        effort: bool = False,
        levels_only: bool = False,
        assume_unique: bool = False,
        budget: int | None = None,
    ) -> Grade:
        """The level, and the techniques that the solve takes.

        `scale="explainer"` adds the rating of Sudoku Explainer 1.2.1, and `effort` adds the effort. `levels_only`
        stops at the techniques of the levels, and `assume_unique` also uses unique rectangles, unique loops and BUG.
        """
        arguments = settings(
            scale=_arguments.any_scale(scale),
            effort=effort,
            levels_only=levels_only,
            assume_unique=assume_unique,
            budget=budget,
        )
        return Grade(**json.loads(self._record.grade(arguments)))

    def effort(self, *, budget: int | None = None) -> float:
        """A score for how long a person takes. For a 9x9 Sudoku it runs from under 1 to about 9."""
        return self._record.effort(settings(budget=budget))

    def steps(
        self,
        entries: Entries | None = None,
        marks: Marks | None = None,
        *,
        states: bool = False,
        all: bool = False,
        scale: Scale = "standard",
        levels_only: bool = False,
        assume_unique: bool = False,
        language: FilePath | None = None,
        budget: int | None = None,
    ) -> Steps:
        """The whole solve, easiest step first, from this position or else from the puzzle's own.

        `states` gives each step the position before it. `all` keeps the removals that the solve turns out not to
        need. `language` is `en`, `de`, `es`, `fr`, or the path of a `.ftl` file.
        """
        arguments = settings(
            position=self._position(entries, marks),
            states=states,
            all=all,
            scale=_arguments.scale_of_levels(scale),
            levels_only=levels_only,
            assume_unique=assume_unique,
            language=_arguments.language(language),
            budget=budget,
        )
        explained = json.loads(self._record.steps(arguments))
        return Steps(map(Step._of, explained["steps"]), explained["solved"])

    def hint(
        self,
        entries: Entries | None = None,
        marks: Marks | None = None,
        *,
        scale: Scale = "standard",
        language: FilePath | None = None,
        budget: int | None = None,
    ) -> Hint:
        """The mistakes among `entries`, or else the steps up to the next filled cell.

        A player's marks are often not whole, so marks count only if they are passed here.
        """
        arguments = settings(
            position=self._position(self.entries if entries is None else entries, marks),
            scale=_arguments.scale_of_levels(scale),
            language=_arguments.language(language),
            budget=budget,
        )
        hinted = json.loads(self._record.hint(arguments))
        return Hint(
            mistakes=hinted["mistakes"],
            nudge=hinted["nudge"],
            steps=[Step._of(step) for step in hinted["steps"]],
            reveal=Candidate(**hinted["reveal"]) if hinted["reveal"] else None,
            complete=hinted["complete"],
        )

    def verify(
        self,
        step: Step | Mapping[str, Any] | None = None,
        *,
        place: Candidates | None = None,
        remove: Candidates | None = None,
        entries: Entries | None = None,
        marks: Marks | None = None,
        scale: Scale = "standard",
        budget: int | None = None,
    ) -> Verified:
        """Whether a move is wrong, deduced or guessed, in this position or else in the puzzle's own.

        The move is `place` and `remove`, as in `place=[("r4c1", 7)]`. It can also be a whole `step`, or a dict of a
        step's fields, whose premises then go through the proof checker.

        A `Step` that was found with `states=True` brings its position with it. A dict never does, since it may come
        from a model that could write the answer into the marks. A malformed move raises `Error`.
        """
        if isinstance(step, Step):
            record = step.to_dict()
            if entries is None and marks is None:
                if step.entries is None:
                    raise Error("the step has no position; find it with `states=True`, or pass `entries`")
                entries, marks = step.entries, step.marks
        elif isinstance(step, Mapping | None):
            record = dict(step or {})
            _arguments.check_step_fields(record, has_position=entries is not None or marks is not None)
        else:
            raise TypeError('`step` must be a Step or a dict; pass a move as place=[("r4c1", 7)]')

        if place is not None:
            record["place"] = place
        if remove is not None:
            record["remove"] = remove
        record |= self._position(entries, marks)
        record["puzzle"] = self

        arguments = settings(scale=_arguments.scale_of_levels(scale), budget=budget)
        return Verified(**json.loads(_native.verify(_arguments.proposal(record), arguments)))

    def canonical(self) -> Puzzle:
        """The least of the equivalent puzzles, which is the same for all of them. A Sudoku has one up to 9x9."""
        return Puzzle(self._record.canonical(settings()))

    def shuffled(self, seed: int) -> Puzzle:
        """A random equivalent puzzle, of the same level. A seed gives the same one in every release."""
        return Puzzle(self._record.shuffled(settings(seed=seed)))

    def minimised(self, *, budget: int | None = None) -> Puzzle:
        """The puzzle with clues taken away until uniqueness needs each one. It may be harder."""
        return Puzzle(self._record.minimised(settings(budget=budget)))

    def to_text(self) -> str:
        """The puzzle drawn in characters, which `parse` reads back."""
        return self._record.drawn()

    def to_svg(self, *, answer: bool = False, width: str | None = None) -> str:
        """A cropped picture of the puzzle, or of its `answer`. `width` is a length such as `80mm`."""
        return self._record.picture(settings(answer=answer, width=width)).decode()

    def to_png(self, *, answer: bool = False, width: str | None = None, dpi: int = 300) -> bytes:
        """The same picture as the bytes of a PNG file."""
        return self._record.picture(settings(answer=answer, width=width, dpi=dpi))

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return self._record.one_line()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def _saved_position(self) -> dict[str, Any]:
        return {"entries": self.givens, "marks": {}} | (json.loads(self._record.position()) or {})

    def _position(self, entries: Entries | None, marks: Marks | None) -> dict[str, Any]:
        """Saved marks belong with the saved entries, so they are dropped if other entries are passed."""
        if entries is None:
            return {"entries": self.entries, "marks": self.marks if marks is None else marks}
        return {"entries": _arguments.cells(entries), "marks": marks or {}}

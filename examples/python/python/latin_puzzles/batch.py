"""One task for many puzzles, on all cores and without the GIL. Ctrl-C stops it.

Each function takes `Puzzle`s or their text, such as a column of a data frame. It gives a dict of equally long lists,
which `pandas.DataFrame` takes as it is. The rows are in the order of the input, and start with `kind`, `size` and
`puzzle`, the one-line form. Keywords that a `Puzzle`'s method also has mean the same here.

The first bad puzzle raises an exception that gives its index. With `errors="coerce"`, its row holds None instead, and a
last column, `error`, holds the message. `threads` is the number of threads, and never changes the results.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

from . import _arguments, _generate, _native
from ._arguments import FilePath, Scale
from ._errors import Error
from ._puzzle import Puzzle

__all__ = ["canonical", "check", "features", "generate", "grade", "solve", "steps", "verify"]

_Columns: TypeAlias = dict[str, list[Any]]
_Puzzles: TypeAlias = Iterable[Puzzle | str]
_Errors: TypeAlias = Literal["raise", "coerce"]


def solve(
    puzzles: _Puzzles, *, budget: int | None = None, errors: _Errors = "raise", threads: int | None = None
) -> _Columns:
    """Adds `solution`."""
    return _batch(puzzles, errors, budget=budget, threads=threads).solve()


def check(
    puzzles: _Puzzles, *, budget: int | None = None, errors: _Errors = "raise", threads: int | None = None
) -> _Columns:
    """Adds `status`: `unique`, `multiple`, `none` or `clash`. An improper puzzle is no error here."""
    return _batch(puzzles, errors, budget=budget, threads=threads).check()


def canonical(puzzles: _Puzzles, *, errors: _Errors = "raise", threads: int | None = None) -> _Columns:
    """Adds `canonical`, which is the same for two puzzles just if they are equivalent."""
    return _batch(puzzles, errors, threads=threads).canonical()


def grade(
    puzzles: _Puzzles,
    *,
    scale: Scale = "standard",
    effort: bool = False,
    levels_only: bool = False,
    assume_unique: bool = False,
    budget: int | None = None,
    errors: _Errors = "raise",
    threads: int | None = None,
) -> _Columns:
    """Adds the fields of a `Grade`. In place of `counts` there is a column per technique of the puzzles' scales."""
    return _batch(
        puzzles,
        errors,
        scale=_arguments.any_scale(scale),
        effort=effort,
        levels_only=levels_only,
        assume_unique=assume_unique,
        budget=budget,
        threads=threads,
    ).grade()


def features(
    puzzles: _Puzzles,
    *,
    scale: Scale = "standard",
    budget: int | None = None,
    errors: _Errors = "raise",
    threads: int | None = None,
) -> _Columns:
    """Adds the metrics that `latin evaluate` ranks for one scale. `level` and `hardest` are ranks, from 0.

    The Explainer's ratings come from `grade`.
    """
    return _batch(puzzles, errors, scale=_arguments.scale_of_levels(scale), budget=budget, threads=threads).features()


def steps(
    puzzles: _Puzzles,
    *,
    states: bool = False,
    all: bool = False,
    scale: Scale = "standard",
    levels_only: bool = False,
    assume_unique: bool = False,
    language: FilePath | None = None,
    budget: int | None = None,
    errors: _Errors = "raise",
    threads: int | None = None,
) -> _Columns:
    """A row for each step, from the givens on: its number in `step`, from 1, and its fields as in the command's JSON.

    `solved` tells whether the puzzle's steps fill the grid. A puzzle with no steps has one row, with None for each.
    With `states`, the rows are proposals that `verify` can judge.
    """
    by_puzzle = _batch(
        puzzles,
        errors,
        states=states,
        all=all,
        scale=_arguments.scale_of_levels(scale),
        levels_only=levels_only,
        assume_unique=assume_unique,
        language=_arguments.language(language),
        budget=budget,
        threads=threads,
    ).steps()

    fields = ["technique", "name", "text", "place", "remove", "because", "assumes_unique", "moves", "sum"]
    if states:
        fields += ["entries", "marks", "available"]
    names = ["kind", "size", "puzzle", "solved", "step", *fields]
    if errors == "coerce":
        names.append("error")

    rows = []
    for values in zip(*by_puzzle.values(), strict=True):
        puzzle = dict(zip(by_puzzle, values, strict=True))
        if puzzle["steps"] is not None:
            puzzle |= json.loads(puzzle["steps"])
        if not puzzle["steps"]:
            rows.append(puzzle)
            continue
        for number, record in enumerate(puzzle.pop("steps"), start=1):
            rows.append(puzzle | {"step": number} | record)
    return _columns(rows, names)


def verify(
    proposals: Iterable[Mapping[str, Any]],
    moves: Iterable[object] | None = None,
    *,
    scale: Scale = "standard",
    budget: int | None = None,
    errors: _Errors = "raise",
    threads: int | None = None,
) -> _Columns:
    """Judges moves, and adds the fields of a `Verified`.

    Each proposal is a dict with a `puzzle`, `place` or `remove`, and perhaps `entries`, `marks` and a step's other
    fields. From a data frame, `frame.to_dict("records")` gives those. Any other field is passed over.

    A model that may write `entries` or `marks` can make any guess follow. So pass its replies as `moves`, one for each
    proposal, which then gives only the puzzle and the position. A move is checked as `Puzzle.verify` checks a dict.
    """
    if isinstance(proposals, str | Mapping) or hasattr(proposals, "columns"):
        raise TypeError('pass a list of dicts, such as frame.to_dict("records")')
    proposals = list(proposals)
    replies = None if moves is None else list(moves)
    if replies is not None and len(replies) != len(proposals):
        raise Error(f"there are {len(proposals)} proposals, but {len(replies)} moves")

    records: list[str | Exception] = []
    for index, proposal in enumerate(proposals):
        try:
            if replies is not None:
                proposal = _arguments.with_move(proposal, replies[index])
            records.append(_arguments.proposal(proposal))
        except (Error, TypeError) as error:
            # The batch reports it in its turn, as it does any other fault of a record.
            records.append(error)
    return _batch(records, errors, scale=_arguments.scale_of_levels(scale), budget=budget, threads=threads).verify()


def generate(kind: str, **arguments: Any) -> _Columns:
    """The puzzles of `latin_puzzles.generate`, whose arguments it takes. Adds `level`, `solution`, `seed` and `index`.

    If there is a range of `rating` or `effort`, that is a column too.
    """
    names = ["kind", "size", "puzzle", "level", "solution", "seed", "index"]
    names += [measure for measure in ("rating", "effort") if arguments.get(measure) is not None]
    return _columns([made.to_dict() for made in _generate.generate(kind, **arguments)], names)


def _batch(items: Iterable[object], errors: _Errors, **arguments: object) -> _native.Batch:
    if errors not in ("raise", "coerce"):
        raise Error(f'`errors` must be "raise" or "coerce", not {errors!r}')
    if isinstance(items, str | Puzzle | Mapping) or hasattr(items, "columns"):
        raise TypeError('pass a list or a column of puzzles, such as frame["puzzle"]')
    inputs = [item._record if isinstance(item, Puzzle) else item for item in items]
    return _native.Batch(inputs, _arguments.settings(**arguments), keeps_going=errors == "coerce")


def _columns(rows: list[dict[str, Any]], names: list[str]) -> _Columns:
    return {name: [row.get(name) for row in rows] for name in names}

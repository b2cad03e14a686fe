"""New puzzles."""

import json
import secrets
from collections.abc import Iterable, Mapping
from typing import Any

from . import _arguments, _native
from ._arguments import Scale
from ._errors import ShortfallError
from ._puzzle import Puzzle


class Generated(Puzzle):
    """A new puzzle, with its `level` and `solution`. It is number `index` of `seed`, counted from 0."""

    def __init__(self, record: _native.Record, made: Mapping[str, Any]) -> None:
        super().__init__(record)
        self.level: str = made["level"]
        self.solution: str = made["solution"]
        self.seed: int = int(made["seed"])
        self.index: int = made["index"]
        self._made = made

    def to_dict(self) -> dict[str, Any]:
        """The puzzle as a row of a table. It has a `rating` or an `effort` if a range of those was asked for."""
        return {"kind": self.kind, "size": self.size, "puzzle": str(self), **self._made, "seed": self.seed}


def generate(
    kind: str,
    *,
    level: str | int | None = None,
    count: int = 1,
    seed: int | None = None,
    start: int = 0,
    size: int | None = None,
    variant: str | Iterable[str] = (),
    technique: str | None = None,
    rating: float | tuple[float, float] | None = None,
    effort: tuple[float, float] | None = None,
    clues: int | None = None,
    pattern: str | None = None,
    symmetry: str | None = None,
    scale: Scale = "standard",
    max_trial: int | None = None,
    pen: bool | None = None,
    min_signs: int | None = None,
    theme: str | None = None,
    distinct: bool = False,
    skip_equivalents: bool = False,
    budget: int | None = None,
    threads: int | None = None,
) -> list[Generated]:
    """`count` new puzzles, each with one answer, made on all cores. They are those of `latin generate`.

    Args:
        kind: `sudoku`, `futoshiki` or `kids`.
        level: `easy`, `medium`, `hard`, `expert` or `beyond`, or 1 to 5 for children. It is met exactly. The default
            is the first, or any level if there is a `rating` or an `effort`.
        seed: The same seed and settings give the same puzzles in one release. The default is a fresh one.
        start: The index of the seed's first puzzle to make.
        size: The number of rows. The default is 9 for Sudoku and 5 for Futoshiki.
        variant: For Sudoku, one or more of `killer`, `jigsaw`, `diagonal`, `windoku` and `tall-boxes`.
        technique: The id of the technique that is to be the hardest step.
        rating: The lowest and the highest Explainer rating, or just one, for classic 9x9 Sudoku.
        effort: The lowest and the highest effort.
        clues: The exact number of givens.
        pattern: The cells of the givens, row by row: `x` for a given and `.` for an empty cell.
        symmetry: `none`, `rotational`, `mirror` or `diagonal`.
        scale: Your own levels, as the path of a TOML file or a dict of that shape.
        max_trial: For Futoshiki, the most cells that a trial may fill.
        pen: For Expert Futoshiki, whether the trials are few and short.
        min_signs: For Futoshiki, the fewest signs.
        theme: For children, `numbers`, `letters`, `animals` or `shapes`.
        distinct: Skips repeats, which occur at tiny sizes.
        skip_equivalents: Also skips puzzles that are earlier ones turned, relabelled or with their lines swapped.
        budget: The work allowed for each puzzle, in millions of operations.
        threads: How many threads to use. It never changes the puzzles.

    Raises:
        ShortfallError: The budget ran out, or there are too few different puzzles.
    """
    request = {
        "kind": kind,
        "level": None if level is None else str(level),
        "size": size,
        "variant": variant.split(",") if isinstance(variant, str) else variant,
        "technique": technique,
        "clues": clues,
        "pattern": pattern,
        "symmetry": symmetry,
        "scale": None if scale == "standard" else _arguments.own_scale(scale),
        "max_trial": max_trial,
        "pen": pen,
        "min_signs": min_signs,
        "theme": theme,
    }
    arguments = _arguments.settings(
        count=count,
        seed=secrets.randbits(32) if seed is None else seed,
        start=start,
        rating=(rating, rating) if isinstance(rating, int | float) else rating,
        effort=effort,
        distinct=distinct,
        skip_equivalents=skip_equivalents,
        budget=budget,
        threads=threads,
    )
    records, shortfall = _native.generate(_arguments.flags(request), arguments)
    puzzles = [Generated(record, json.loads(made)) for record, made in records]
    if shortfall:
        raise ShortfallError(f"made {len(puzzles)} of {count}: {shortfall}", puzzles)
    return puzzles

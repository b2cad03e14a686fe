"""Puzzles from text, files and arrays."""

import warnings
from pathlib import Path
from typing import Literal

from . import _arguments, _native
from ._arguments import FilePath, Rows
from ._errors import Error, ParseError
from ._puzzle import Puzzle


def parse(text: str, kind: str | None = None) -> Puzzle:
    """The one puzzle in `text`, in any form that the command reads. Its kind is detected, unless it is given."""
    item = _native.parse(text, kind)
    if isinstance(item, Exception):
        raise item
    record, note = item
    if note:
        warnings.warn(note, stacklevel=2)
    return Puzzle(record)


def read(path: FilePath, kind: str | None = None, *, errors: Literal["raise", "warn"] = "raise") -> list[Puzzle]:
    """Every puzzle of a file. With `errors="warn"`, a damaged one is left out with a warning."""
    if errors not in ("raise", "warn"):
        raise Error(f'`errors` must be "raise" or "warn", not {errors!r}')
    puzzles = []
    for item in _native.read(Path(path).read_bytes(), kind):
        match item:
            case (record, note):
                puzzles.append(Puzzle(record))
                if note:
                    warnings.warn(f"{path}, {note}", stacklevel=2)
            case ParseError(line=line, column=column) if errors == "raise":
                raise ParseError(f"{path}, {item}", line, column)
            case _:
                warnings.warn(f"{path}, {item}", stacklevel=2)
    return puzzles


def from_rows(rows: Rows, kind: str = "sudoku") -> Puzzle:
    """The puzzle with these givens, such as a NumPy array. An empty cell is 0, None or NaN."""
    return Puzzle(_native.Record.of_givens(_arguments.cells(rows), kind))


def to_rows(cells: str) -> list[list[int]]:
    """The rows of a grid such as `puzzle.givens` or `puzzle.solve()`, with 0 for an empty cell."""
    return _native.numbers_of_cells(cells)

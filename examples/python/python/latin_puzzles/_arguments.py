"""Turns a call's arguments into the JSON that the compiled half reads, and checks."""

import json
import math
import os
import tomllib
from collections.abc import Iterable, Mapping
from numbers import Real
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._errors import Error

FilePath: TypeAlias = str | os.PathLike[str]
Scale: TypeAlias = FilePath | Mapping[str, Any]
Rows: TypeAlias = Iterable[Iterable[Any]]
Entries: TypeAlias = str | Rows
Marks: TypeAlias = Mapping[str, Iterable[int]]
Candidates: TypeAlias = Iterable[tuple[str, int] | Mapping[str, Any]]


def to_json(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except ValueError as error:
        raise Error(f"an argument can't be used: {error}") from None


def _plain(value: object) -> object:
    """What stands in JSON for a NumPy value, a set or the like."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"an argument can't be of the type {type(value).__name__}")


def settings(**arguments: object) -> str:
    """The arguments that are not None."""
    return to_json({name: value for name, value in arguments.items() if value is not None})


def flags(arguments: Mapping[str, object]) -> str:
    """The same, under the names of the command's flags."""
    return settings(**{name.replace("_", "-"): value for name, value in arguments.items()})


def is_missing(value: object) -> bool:
    """Whether `value` is None, or the NaN that pandas has in its place."""
    return value is None or (isinstance(value, Real) and math.isnan(value))


def any_scale(scale: Scale) -> object:
    """A scale on which to grade."""
    if scale in ("standard", "explainer"):
        return scale
    return {"own": own_scale(scale)}


def scale_of_levels(scale: Scale) -> object:
    """A scale on which to find steps."""
    return "standard" if scale == "standard" else {"own": own_scale(scale)}


def own_scale(scale: Scale) -> Mapping[str, Any]:
    if isinstance(scale, Mapping):
        return scale
    if scale == "explainer":
        raise Error("that scale only rates whole puzzles; pass it to `grade`, or pass `rating` to `generate`")
    if isinstance(scale, str) and not Path(scale).suffix and not Path(scale).exists():
        raise Error(f'there is no scale {scale!r}; pass "standard", "explainer", a dict, or the path of a TOML file')
    try:
        return tomllib.loads(_read_text(scale))
    except tomllib.TOMLDecodeError as error:
        raise Error(f"{scale}: {error}") from None


def language(code_or_path: FilePath | None) -> object:
    if code_or_path is None:
        return None
    if isinstance(code_or_path, str) and not code_or_path.endswith(".ftl"):
        return code_or_path
    return {"text": _read_text(code_or_path)}


def _read_text(path: FilePath) -> str:
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Error(f"{path}: the file is not in UTF-8; save it as UTF-8") from None


def cells(grid: Entries) -> str:
    """The bare cells of a grid, which may be given as rows of numbers."""
    if isinstance(grid, str):
        return grid
    if hasattr(grid, "to_numpy"):
        grid = grid.to_numpy()
    try:
        rows = [list(row) for row in grid]
    except TypeError:
        raise TypeError("a grid must be a str, or a list of rows that are each a list of numbers") from None

    numbers = []
    for row_number, row in enumerate(rows, start=1):
        if len(row) != len(rows):
            raise Error(f"there are {len(rows)} rows, but row {row_number} has {len(row)} cells")
        for column_number, value in enumerate(row, start=1):
            number = 0 if is_missing(value) else value
            if number not in range(len(rows) + 1):
                raise Error(f"R{row_number}C{column_number} holds {value}; write a number from 0 to {len(rows)}")
            numbers.append(int(number))
    return _native.cells_of_numbers(to_json(numbers))


def proposal(record: Mapping[str, Any]) -> str:
    """A record for `verify`. Its puzzle may be a `Puzzle`, its entries rows, and its candidates pairs."""
    if not isinstance(record, Mapping):
        raise TypeError(f"a proposal must be a dict, not {type(record).__name__}")
    fields = {name: value for name, value in record.items() if name in _PROPOSAL_FIELDS and not is_missing(value)}
    if "puzzle" in fields:
        fields["puzzle"] = str(fields["puzzle"])
    if "entries" in fields:
        fields["entries"] = cells(fields["entries"])
    for name in ("place", "remove"):
        if name in fields:
            fields[name] = _candidates(name, fields[name])
    return to_json(fields)


def with_move(record: Mapping[str, Any], move: object) -> dict[str, Any]:
    """The puzzle and the position of `record`, with `move` in place of any move of its own."""
    if not isinstance(record, Mapping) or not isinstance(move, Mapping):
        raise TypeError("a proposal and its move must both be dicts")
    check_step_fields(move, has_position=True)
    trusted = {name: value for name, value in record.items() if name not in _MOVE_FIELDS}
    return trusted | {name: value for name, value in move.items() if name in _MOVE_FIELDS}


def check_step_fields(step: Mapping[str, Any], *, has_position: bool) -> None:
    """Refuses a field that would otherwise be passed over. The step's position is replaced if the caller has one."""
    for name in step:
        if name in _POSITION_FIELDS and not has_position:
            raise Error(f"a dict can't set its own position; leave out `{name}`, or pass the position by keywords")
        if name not in _MOVE_FIELDS | _POSITION_FIELDS | _DESCRIPTIVE_FIELDS:
            raise Error(f"a step has no field {name!r}; a move has {', '.join(sorted(_MOVE_FIELDS))}")


_MOVE_FIELDS = {"place", "remove", "because", "assumes_unique", "moves", "sum"}
_POSITION_FIELDS = {"entries", "marks"}
_DESCRIPTIVE_FIELDS = {"technique", "name", "text", "cells", "houses", "links", "message", "available"}
# A record's other fields are the caller's own, and need not be fit for JSON.
_PROPOSAL_FIELDS = {"puzzle", "kind"} | _MOVE_FIELDS | _POSITION_FIELDS


def _candidates(name: str, items: object) -> list[object]:
    mistake = Error(f'`{name}` must be a list of pairs such as [("r4c1", 7)]')
    if not isinstance(items, Iterable):
        raise mistake
    candidates: list[object] = []
    for item in items:
        match item:
            case Mapping():
                candidates.append(item)
            case (cell, value):
                candidates.append({"cell": cell, "value": value})
            case _:
                raise mistake
    return candidates

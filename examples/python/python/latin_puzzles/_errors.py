"""The exceptions. Each passes all its arguments to `Exception`, so that it pickles and can leave a worker process."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._generate import Generated


class Error(ValueError):
    """Something that was passed can't be used. The other exceptions of this package derive from this one."""

    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""


class ParseError(Error):
    """The text is no puzzle. `line` and `column` count from 1."""

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column


class SolveError(Error):
    """The puzzle does not have exactly one answer, or the position in it has a mistake."""


class BudgetError(Error):
    """The work ran out of its budget."""


class ShortfallError(Error):
    """Not all the puzzles could be made. `made` holds those that were."""

    def __init__(self, message: str, made: list[Generated]) -> None:
        super().__init__(message, made)
        self.made = made

    def __repr__(self) -> str:
        return f"ShortfallError({str(self)!r})"

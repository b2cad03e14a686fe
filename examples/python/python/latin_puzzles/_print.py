"""Packs to print."""

import warnings
from collections.abc import Iterable, Mapping
from typing import TypedDict, Unpack

from . import _arguments, _native
from ._arguments import FilePath
from ._puzzle import Puzzle
from ._read import parse


class Pages(TypedDict, total=False):
    """The flags of `latin pack` that set how the pages look."""

    title: str
    paper: str
    margin: str
    per_page: int
    answers_per_page: int
    no_answers: bool
    hints: bool
    walkthroughs: bool
    rules: bool
    name_date: bool
    large_print: bool
    ink_saving: bool
    black: bool
    footer: str
    no_footer: bool
    tiles: bool
    book: bool
    gutter: str
    no_bookmarks: bool
    no_metadata: bool
    language: FilePath
    word: Mapping[str, str]


def to_pdf(puzzles: Puzzle | str | Iterable[Puzzle | str], **pages: Unpack[Pages]) -> bytes:
    """The bytes of a PDF with the puzzles and their answers. A repeated puzzle is left out with a warning.

    The keywords are the flags of `latin pack`, such as `title="Friday club"`, `paper="letter"`, `per_page=4`,
    `hints=True`, `walkthroughs=True`, `no_answers=True` and `language="de"`. Ctrl-C takes effect only once the pages
    are laid out.
    """
    for name in pages:
        if name not in Pages.__annotations__:
            raise TypeError(f"to_pdf() has no keyword {name!r}; it has {', '.join(Pages.__annotations__)}")
    flags = {
        **pages,
        "language": _arguments.language(pages.get("language")),
        "word": dict(pages.get("word", {})),
    }

    if isinstance(puzzles, Puzzle | str):
        puzzles = [puzzles]
    records = [(it if isinstance(it, Puzzle) else parse(it))._record for it in puzzles]
    pdf, repeats = _native.to_pdf(records, _arguments.flags(flags))
    if repeats:
        warnings.warn(f"left out {repeats} of {len(records)} puzzles for repeating an earlier one", stacklevel=2)
    return pdf

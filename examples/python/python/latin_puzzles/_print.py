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

    Each keyword means what the flag of `latin pack` with that name does:

    - Text: `title`, `footer`, `language`, `paper` such as `"letter"`, and `margin` and `gutter` such as `"15mm"`.
    - Numbers: `per_page` and `answers_per_page`.
    - Switches: `no_answers`, `hints`, `walkthroughs`, `rules`, `name_date`, `large_print`, `ink_saving`, `black`,
      `no_footer`, `tiles`, `book`, `no_bookmarks` and `no_metadata`.
    - Words to replace, as in `word={"Answers": "Solutions"}`. One that is never printed gives a warning.

    Each puzzle is labelled with its standard level. Ctrl-C takes effect only once the pages are laid out.
    """
    for name in pages:
        if name not in Pages.__annotations__:
            raise TypeError(f"to_pdf() has no keyword {name!r}; it has {', '.join(Pages.__annotations__)}")
    if not isinstance(pages.get("word", {}), Mapping):
        raise TypeError('`word` must be a dict, such as {"Answers": "Solutions"}')
    flags = {
        **pages,
        "language": _arguments.language(pages.get("language")),
        "word": dict(pages.get("word", {})),
    }

    if isinstance(puzzles, Puzzle | str):
        puzzles = [puzzles]
    records = [(it if isinstance(it, Puzzle) else parse(it))._record for it in puzzles]
    pdf, repeats, unused_words = _native.to_pdf(records, _arguments.flags(flags))
    if repeats:
        warnings.warn(f"left out {repeats} of {len(records)} puzzles for repeating an earlier one", stacklevel=2)
    for word in unused_words:
        warnings.warn(f"{word!r} is not a word of these pages, so it was not replaced", stacklevel=2)
    return pdf

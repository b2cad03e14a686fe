"""Generate, solve, explain, grade and print Sudoku, Futoshiki and children's Latin squares.

>>> import latin_puzzles as latin
>>> (made,) = latin.generate("sudoku", level="hard", count=1, seed=1)
>>> latin.parse(str(made)).grade().level
'hard'

Start from `parse`, `read` or `generate`, which give a `Puzzle`. The module `batch` works on many puzzles at once.
"""

from . import batch
from ._errors import BudgetError, Error, ParseError, ShortfallError, SolveError
from ._generate import Generated, generate
from ._native import VERSION as __version__  # noqa: N811
from ._print import to_pdf
from ._puzzle import Puzzle
from ._read import from_rows, parse, read, to_rows
from ._results import Candidate, Checked, Grade, Hint, Step, Steps, Verified
from ._techniques import techniques

__all__ = [
    "BudgetError",
    "Candidate",
    "Checked",
    "Error",
    "Generated",
    "Grade",
    "Hint",
    "ParseError",
    "Puzzle",
    "ShortfallError",
    "SolveError",
    "Step",
    "Steps",
    "Verified",
    "__version__",
    "batch",
    "from_rows",
    "generate",
    "parse",
    "read",
    "techniques",
    "to_pdf",
    "to_rows",
]

# Pickles and tracebacks then use the public names, so the private modules are free to change.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__

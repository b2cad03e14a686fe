import pytest

import latin_puzzles as latin

REQUESTS = {
    "sudoku": {"kind": "sudoku", "level": "hard"},
    "killer": {"kind": "sudoku", "variant": "killer", "size": 6},
    "jigsaw": {"kind": "sudoku", "variant": ["jigsaw", "diagonal"], "size": 6},
    "futoshiki": {"kind": "futoshiki", "level": "medium"},
    "kids": {"kind": "kids", "level": 3},
}


@pytest.fixture(params=REQUESTS)
def made(request):
    """One puzzle of each kind."""
    return latin.generate(**REQUESTS[request.param], seed=1)[0]


@pytest.fixture
def small():
    return latin.parse("..212..41..334..")


@pytest.fixture
def escargot():
    return latin.parse("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..")

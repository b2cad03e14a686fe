import pickle

import pytest

import latin_puzzles as latin

SMALL = latin.parse("..212..41..334..")
OPEN = latin.parse("4....1....4.....")

REFUSALS = [
    (lambda: latin.parse(""), latin.ParseError, "line 1"),
    (lambda: latin.parse(f"{SMALL}\n{SMALL}"), latin.ParseError, "a second puzzle"),
    (lambda: latin.parse(str(SMALL), "kakuro"), latin.Error, "kakuro"),
    (lambda: latin.Puzzle(str(SMALL)), TypeError, "parse"),
    (lambda: latin.from_rows([[1, 2], [3]]), latin.Error, "row 2 has 1 cells"),
    (lambda: latin.from_rows([[5, 0, 0, 0]] * 4), latin.Error, "R1C1 holds 5"),
    (OPEN.solve, latin.SolveError, "several solutions"),
    (OPEN.steps, latin.SolveError, "several solutions"),
    (lambda: SMALL.steps("3.212..41..334.."), latin.SolveError, "wrong in R1C1"),
    (lambda: SMALL.hint("." * 81), latin.Error, "9x9"),
    (lambda: SMALL.solve(budget=0), latin.BudgetError, "larger `budget`"),
    (lambda: SMALL.solve(budget=-1), latin.Error, "`budget`: .* an int that is not negative"),
    (lambda: SMALL.steps(scale="explainer"), latin.Error, "only rates"),
    (lambda: SMALL.steps(language="xx"), latin.Error, "`language`"),
    (lambda: SMALL.grade(scale="explainer"), latin.Error, "size 4"),
    (lambda: SMALL.verify(place=("r1c1", 4)), latin.Error, "list of pairs"),
    (lambda: SMALL.verify(place=[("a1", 4)]), latin.Error, "`place`"),
    (lambda: SMALL.verify(place=[("r1c1", "4")]), latin.Error, "expected a whole number"),
    (lambda: SMALL.verify({"removes": [("r1c1", 4)]}), latin.Error, "no field 'removes'"),
    (lambda: SMALL.verify({"place": [("r1c1", 4)], "marks": {}}), latin.Error, "its own position"),
    (lambda: SMALL.verify(SMALL.steps()[-1]), latin.Error, "states=True"),
    (lambda: SMALL.grade(scale="Explainer"), latin.Error, "no scale 'Explainer'"),
    (lambda: latin.from_rows([[0, 0, 1.5, 0]] * 4), latin.Error, "R1C3 holds 1.5"),
    (lambda: latin.generate("sudoku", effort=(50, 60)), latin.Error, "below 10"),
    (SMALL.verify, latin.Error, "no move"),
    (lambda: bool(SMALL.verify(place=[("r1c1", 3)])), TypeError, "verdict"),
    (lambda: SMALL.to_svg(width="wide"), latin.Error, "not a length"),
    (lambda: latin.to_pdf([SMALL, OPEN]), latin.SolveError, "index 1"),
    (lambda: latin.to_pdf([SMALL], colour=True), TypeError, "no keyword 'colour'"),
    (lambda: latin.generate("sudoku", theme="shapes"), latin.Error, "no theme"),
    (lambda: latin.generate("sudoku", min_signs="two"), latin.Error, "`min_signs`"),
    (lambda: latin.generate("sudoku", rating=(8, 7)), latin.Error, "no puzzle is rated"),
    (lambda: latin.generate("sudoku", threads=0), latin.Error, "`threads`"),
    (lambda: latin.batch.grade(str(SMALL)), TypeError, "a list or a column"),
    (lambda: latin.batch.grade([SMALL, 1234]), TypeError, "index 1: .* not int"),
    (lambda: latin.batch.solve([SMALL], errors="ignore"), latin.Error, "coerce"),
]


@pytest.mark.parametrize(("call", "exception", "cause"), REFUSALS)
def test_bad_input_raises_an_exception_that_names_the_cause(call, exception, cause):
    with pytest.raises(exception, match=cause) as raised:
        call()
    restored = pickle.loads(pickle.dumps(raised.value))
    assert (type(restored), str(restored)) == (exception, str(raised.value))


def test_a_damaged_puzzle_in_a_file_is_located_or_left_out(tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"{SMALL}\n{'1' + '.' * 79}\n{OPEN}\n")
    with pytest.raises(latin.ParseError, match=r"puzzles\.txt, line 2") as raised:
        latin.read(path)
    assert raised.value.line == 2
    with pytest.warns(UserWarning, match="line 2"):
        assert latin.read(path, errors="warn") == [SMALL, OPEN]


def test_a_scale_file_in_another_encoding_is_named(tmp_path):
    path = tmp_path / "scale.toml"
    path.write_text('name = "x"', encoding="utf-16")
    with pytest.raises(latin.Error, match=r"scale\.toml: the file is not in UTF-8"):
        SMALL.grade(scale=path)


def test_a_shortfall_keeps_what_was_made():
    with pytest.raises(latin.ShortfallError, match="too few different puzzles") as raised:
        latin.generate("sudoku", size=4, clues=15, count=100, skip_equivalents=True, seed=1)
    made = raised.value.made
    assert len({puzzle.canonical() for puzzle in made}) == len(made) > 1
    assert str(raised.value).startswith(f"made {len(made)} of 100")

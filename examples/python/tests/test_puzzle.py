import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import latin_puzzles as latin

SINGLES = {"name": "singles", "level": [{"name": "plain", "techniques": ["hidden-single", "naked-single"]}]}
SINGLES_FILE = 'name = "singles"\n[[level]]\nname = "plain"\ntechniques = ["hidden-single", "naked-single"]\n'


def test_every_kind_is_read_solved_and_graded(made):
    puzzle = latin.parse(str(made))
    assert puzzle == made == latin.parse(made.to_text())
    assert puzzle.check()
    assert puzzle.solutions() == [puzzle.solve()] == [made.solution]
    assert puzzle.grade().level == made.level
    assert puzzle.grade().version == latin.__version__
    assert puzzle.grade(effort=True).effort == puzzle.effort() > 0


def test_the_steps_of_every_kind_fill_the_grid_and_are_proved(made):
    steps = made.steps(states=True)
    assert steps.solved
    assert sum(len(step.place) for step in steps) == made.givens.count(".")
    for step in steps:
        verified = made.verify(step)
        assert (verified.verdict, verified.proof) == ("deduced", "proved"), step


def test_equivalent_puzzles_of_every_kind_have_one_canonical_form(made):
    assert {made.shuffled(seed).canonical() for seed in range(5)} == {made.canonical()}
    assert made.minimised().solve() == made.solution


def test_puzzles_and_results_of_every_kind_pickle(made):
    for value in [made, made.grade(), made.steps(), made.hint(), made.check()]:
        assert pickle.loads(pickle.dumps(value)) == value
    assert pickle.loads(pickle.dumps(made)).to_dict() == made.to_dict()
    assert pickle.loads(pickle.dumps(made.steps())).solved


def test_every_kind_is_drawn_and_printed(made):
    assert ElementTree.fromstring(made._repr_svg_()).tag.endswith("svg")
    assert made.to_png(dpi=50).startswith(b"\x89PNG")
    assert made.to_svg(answer=True) != made.to_svg()
    assert latin.to_pdf([made], walkthroughs=True, language="fr").startswith(b"%PDF")


def test_a_repeat_is_left_out_of_a_pack_with_a_warning(small):
    with pytest.warns(UserWarning, match="left out 1 of 2"):
        latin.to_pdf([small, str(small)])


def test_a_puzzle_keeps_its_symbols_and_its_saved_position():
    lettered = pickle.loads(pickle.dumps(latin.parse("..BAB..DA..CCD..")))
    assert (str(lettered), lettered.symbols) == ("..212..41..334..", ["A", "B", "C", "D"])

    saved = {"puzzle": "..212..41..334..", "entries": "4.212..41..334..", "marks": {"r1c2": [3]}}
    started = pickle.loads(pickle.dumps(latin.parse(json.dumps(saved))))
    assert (started.entries, started.marks) == (saved["entries"], saved["marks"])
    assert len(started.steps()) == len(lettered.steps()) - 1


def test_a_hint_names_mistakes_first(small):
    assert small.hint("3.212..41..334..").mistakes == ["r1c1"]
    hint = small.hint(latin.to_rows(small.givens))
    assert hint.steps[-1].place == [hint.reveal]


def test_a_move_is_wrong_deduced_or_guessed(small, escargot):
    assert small.verify(place=[("r1c1", 4)]) == latin.Verified("deduced", new=True, level="easy")
    assert small.verify(remove=[{"cell": "r1c1", "value": 4}]).verdict == "wrong"
    assert escargot.verify(place=[("r1c2", np.int64(6))]).verdict == "guessed"


def test_a_proposed_step_cannot_choose_its_position(escargot):
    reply = {"place": [("r1c2", 6)], "marks": {"r1c2": [6]}, "because": [{"cell": "r1c2"}]}
    assert escargot.verify(reply, entries=escargot.givens) == latin.Verified("guessed", new=True, proof="not-proved")


def test_a_true_move_with_the_wrong_premises_is_not_proved(small):
    step = {"place": [("r1c1", 4)], "because": [{"house": "r4", "value": 1}]}
    assert small.verify(step) == latin.Verified("deduced", new=True, level="easy", proof="not-proved")


def test_the_explainer_rates_a_sudoku():
    (made,) = latin.generate("sudoku", rating=4.2, seed=1)
    grade = made.grade(scale="explainer")
    assert (grade.rating, grade.level, grade.level_scale) == (4.2, made.level, made.grade().scale)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_scale_is_a_dict_or_a_file(small, escargot, tmp_path, encoding):
    path = tmp_path / "singles.toml"
    path.write_text(SINGLES_FILE, encoding=encoding, newline="\r\n")
    assert small.grade(scale=path) == small.grade(scale=SINGLES)
    assert small.grade(scale=str(path)).level == "plain"
    assert not escargot.steps(scale=path).solved
    assert "hidden-single" in [technique["id"] for technique in latin.techniques()]


def test_rows_of_numbers_go_in_and_out():
    for size in [4, 9, 16]:
        (made,) = latin.generate("sudoku", size=size, seed=1)
        assert latin.from_rows(np.array(latin.to_rows(made.givens))) == made
    assert latin.from_rows(np.array([[1, np.nan, 0, 4]] + [[0] * 4] * 3, dtype="float32")).givens[:4] == "1..4"
    assert latin.from_rows([[1, None, 0, 4], [0] * 4, [0] * 4, [0] * 4], "futoshiki").kind == "futoshiki"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_file_is_read_however_it_was_saved(small, tmp_path, encoding):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"# für dich\n{small}\n{small}\n", encoding=encoding, newline="\r\n")
    assert latin.read(path) == [small, small]


def test_a_puzzle_names_its_variants():
    assert latin.parse("..212..41..334..").variants == []
    assert latin.parse("sudoku:...4............,diagonals,r1c1+r1c2=3").variants == ["diagonal", "killer"]


def test_a_word_that_is_never_printed_gives_a_warning():
    assert latin.to_pdf("..212..41..334..", word={"Answers": "Solutions"}).startswith(b"%PDF")
    with pytest.warns(UserWarning, match="'Answer' is not a word"):
        latin.to_pdf("..212..41..334..", word={"Answer": "Solution"})
    with pytest.raises(TypeError, match="must be a dict"):
        latin.to_pdf("..212..41..334..", word="Answers=Solutions")

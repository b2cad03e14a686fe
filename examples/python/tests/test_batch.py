import dataclasses
import multiprocessing
import signal
import threading

import pandas as pd
import pytest

import latin_puzzles as latin


def test_a_batch_agrees_with_the_methods(made):
    puzzles = [made, str(made.shuffled(1))]
    assert latin.batch.solve(puzzles)["solution"] == [made.solution, made.shuffled(1).solve()]
    assert latin.batch.check(puzzles)["status"] == ["unique", "unique"]
    assert latin.batch.canonical(puzzles)["canonical"] == [str(made.canonical())] * 2
    assert latin.batch.features(puzzles)["effort"][0] == made.effort()

    steps = pd.DataFrame(latin.batch.steps([made], states=True))
    assert steps["text"].tolist() == [step.text for step in made.steps()]
    verdicts = latin.batch.verify(steps.to_dict("records"))
    assert set(zip(verdicts["verdict"], verdicts["proof"], strict=True)) == {("deduced", "proved")}


def test_a_row_of_grades_has_each_field_of_the_grade_and_each_technique(made):
    (row,) = pd.DataFrame(latin.batch.grade([made], effort=True)).to_dict("records")
    fields = dataclasses.asdict(made.grade(effort=True))
    counts = fields.pop("counts")
    assert {name: row.get(name) for name in fields} == fields
    others = row.keys() - fields.keys() - {"kind", "size", "puzzle"}
    assert {name: row[name] for name in others if row[name]} == counts


def test_the_threads_never_change_a_result():
    made = latin.generate("sudoku", size=4, count=300, seed=5, distinct=True)
    assert made == latin.generate("sudoku", size=4, count=300, seed=5, distinct=True, threads=1)
    assert len(set(made)) == 300
    assert latin.batch.grade(made, threads=1) == latin.batch.grade(made, threads=5)


def test_a_run_can_be_split_by_its_start():
    whole = latin.batch.generate("futoshiki", count=5, seed=2**64 - 1)
    (last,) = latin.generate("futoshiki", seed=2**64 - 1, start=4)
    assert last.to_dict() == {name: column[4] for name, column in whole.items()}


def test_a_fresh_seed_makes_the_puzzle_again():
    (made,) = latin.generate("kids")
    assert latin.generate("kids", seed=made.seed) == [made]


def test_puzzles_lie_within_their_range():
    frame = pd.DataFrame(latin.batch.generate("sudoku", effort=(2, 2.5), count=5, seed=1))
    assert frame["effort"].between(2, 2.5).all()
    assert latin.batch.grade(frame["puzzle"], effort=True)["effort"] == frame["effort"].tolist()


def test_the_first_bad_puzzle_is_the_one_that_raises(small):
    puzzles = [small] * 700 + ["4....1....4....."] + ["nonsense"] * 700
    with pytest.raises(latin.SolveError, match="index 700"):
        latin.batch.solve(puzzles)


@pytest.mark.parametrize("task", ["solve", "check", "grade", "features", "canonical", "steps"])
def test_a_bad_puzzle_can_leave_an_empty_row(small, task):
    frame = pd.DataFrame(getattr(latin.batch, task)(pd.Series(["nonsense", None, str(small)]), errors="coerce"))
    assert frame["error"][:2].notna().all()
    assert frame["error"][2:].isna().all()
    assert frame["puzzle"][2] == str(small)
    assert pd.DataFrame(getattr(latin.batch, task)([])).empty


def test_a_bad_proposal_can_leave_an_empty_row(small):
    proposals = [{"puzzle": small, "place": "r1c1"}, None, {"puzzle": small, "place": [("r1c1", 3)], "id": object()}]
    columns = latin.batch.verify(proposals, errors="coerce")
    assert columns["verdict"] == [None, None, "wrong"]
    assert columns["error"][1] == "a proposal must be a dict, not NoneType"


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_batch_works_in_a_forked_process(small):
    expected = latin.batch.solve([small])
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(latin.batch.solve, [[small]]).get(timeout=60) == expected


ESCARGOT = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
ENDLESS_CALLS = [
    lambda: latin.generate("sudoku", clues=17, level="expert", count=10**12, budget=10**12),
    lambda: latin.parse("." * 81).solutions(10**15, budget=10**12),
    lambda: latin.batch.grade([ESCARGOT] * 10**6, scale="explainer"),
]


@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_ctrl_c_stops_a_call_that_has_released_the_gil(call):
    # The timer's thread could not send the signal if the call held the GIL.
    timer = threading.Timer(0.5, signal.raise_signal, [signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        call()
    timer.join()


def test_replies_are_judged_in_the_callers_position():
    puzzle = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
    own = {"puzzle": puzzle, "place": [("r1c2", 9)]}
    guess = {"place": [("r1c2", 6)]}
    replies = [guess, guess | {"marks": {"r1c2": [6]}}, {"remvoe": [("r1c2", 6)]}, "It is a 6.", None]
    columns = latin.batch.verify([own] * 5, replies, errors="coerce")
    assert columns["verdict"] == ["guessed", "guessed", None, None, None]
    assert "no field 'remvoe'" in columns["error"][2]
    with pytest.raises(latin.Error, match="1 proposals, but 5 moves"):
        latin.batch.verify([own], replies)

import doctest
import re
from pathlib import Path

import pytest

import latin_puzzles as latin

ROOT = Path(__file__).resolve().parents[3]
PAGES = ["README.md", "docs/python.md", "examples/python/README.md"]


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_of_a_page_run_in_turn(page, tmp_path, monkeypatch):
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    assert blocks
    monkeypatch.chdir(tmp_path)
    exec(compile("".join(blocks), page, "exec"), {})


def test_no_other_page_has_an_example():
    pages = {f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md") if b"```python" in path.read_bytes()}
    assert pages <= set(PAGES)


def test_the_example_of_the_package_runs():
    assert doctest.testmod(latin) == (0, 3)

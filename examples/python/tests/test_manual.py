import doctest
import re
from pathlib import Path

import pytest

import latin_puzzles as latin

ROOT = Path(__file__).resolve().parents[3]


def examples_of(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


PAGES = [
    page
    for pattern in ["README.md", "*/README.md", "examples/*/README.md", "docs/**/*.md"]
    for page in sorted(ROOT.glob(pattern))
    if examples_of(page)
]


def test_the_pages_are_found():
    assert ROOT / "docs/python.md" in PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_examples_of_a_page_run_in_turn(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(compile("".join(examples_of(page)), page, "exec"), {})


def test_the_example_of_the_package_runs():
    assert doctest.testmod(latin) == (0, 3)

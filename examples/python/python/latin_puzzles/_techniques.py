"""The list of techniques."""

import json

from . import _native


def techniques(kind: str = "sudoku") -> list[dict[str, str]]:
    """The `id`, `level` and `description` of each technique of a kind, for a scale of your own."""
    listed: list[dict[str, str]] = json.loads(_native.techniques(kind))
    return listed

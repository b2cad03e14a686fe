"""Times `batch.grade` beside `latin grade --format csv`, on one file with a puzzle on each line.

python examples/python/bench.py target/release/latin PUZZLES
"""

import argparse
import subprocess
import time
from pathlib import Path

import latin_puzzles as latin

ROUNDS = 9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path)
    parser.add_argument("puzzles", type=Path)
    arguments = parser.parse_args()
    lines = [str(puzzle) for puzzle in latin.read(arguments.puzzles)]
    call = [arguments.command, "grade", arguments.puzzles, "--format", "csv"]

    # The two take turns, so that a busy machine slows both.
    batch_times, command_times = [], []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        latin.batch.grade(lines)
        between = time.perf_counter()
        subprocess.run(call, stdout=subprocess.DEVNULL, check=True)
        batch_times.append(between - start)
        command_times.append(time.perf_counter() - between)
    print(f"{len(lines)} puzzles: the batch takes {min(batch_times) / min(command_times):.2f} times as long")


if __name__ == "__main__":
    main()

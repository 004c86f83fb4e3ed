"""Times a built `horde` on generated classes. docs/performance.md gives the method and the figures.

Usage: run.py HORDE [turn|import|status|chickens|balance]... Needs Linux or macOS, and pandas for `import`.
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Timing:
    seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds * 1000:.0f} ms, {self.megabytes:.0f} MB"


def run(*words: object) -> Timing:
    """One whole process: wall time from start to exit, and peak resident memory."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        child = subprocess.Popen([str(word) for word in words], stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if child.returncode:
            sys.exit(f"{words} failed:\n{errors.read()}")
        return Timing(seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10), output.read())


def median(runs: int, once: Callable[[], Timing]) -> Timing:
    once()  # Warms the file cache.
    timings = [once() for _ in range(runs)]
    seconds = statistics.median(timing.seconds for timing in timings)
    return Timing(seconds, max(timing.megabytes for timing in timings), timings[0].output)


def make_class(horde: Path, folder: Path, students: int, assignments: int, teams: int) -> Path:
    """A campaign and, beside it, a Canvas export in which 4% of cells are empty and 1% excused."""
    dice = random.Random(1)
    cells = [f"{halves / 2:.2f}" for halves in range(22, 41)] * 5 + [""] * 4 + ["EX"]
    folder.mkdir()
    with open(folder / "roster.csv", "w") as roster, open(folder / "grades.csv", "w") as grades:
        roster.write("name,id,team\n")
        titles = "".join(f",Work {number} ({9000 + number})" for number in range(assignments))
        grades.write(f"Student,ID,SIS User ID,SIS Login ID,Section{titles},Current Score\n")
        grades.write(f"    Points Possible,,,,{',20.00' * assignments},(read only)\n")
        for number in range(students):
            roster.write(f"First{number} Last{number},S{number},Team {number % teams}\n")
            scores = ",".join(dice.choices(cells, k=assignments))
            grades.write(f'"Last{number}, First{number}",{500_000 + number},S{number},u{number},A,{scores},80.00\n')
    run(horde, "init", folder / "game", "--roster", folder / "roster.csv", "--seed", 1)
    return folder


def bench_turn(horde: Path, scratch: Path) -> None:
    folder = make_class(horde, scratch / "turn", students=40, assignments=5, teams=8)
    (folder / "orders.csv").write_text("team,mission\n" + "".join(f"Team {team},rescue\n" for team in range(8)))
    for _ in range(7):
        run(horde, "-C", folder / "game", "grades", "set", "--all", 80)
        run(horde, "-C", folder / "game", "turn", "--orders", folder / "orders.csv")

    def last_round() -> Timing:
        shutil.rmtree(folder / "copy", ignore_errors=True)
        shutil.copytree(folder / "game", folder / "copy")
        return run(horde, "-C", folder / "copy", "turn", "--grades", folder / "grades.csv", "--orders", folder / "orders.csv")

    print(f"turn, 40 students, round 8, published: {median(21, last_round)}")


def bench_import(horde: Path, scratch: Path) -> None:
    def timed(students: int) -> Timing:
        folder = make_class(horde, scratch / f"import-{students}", students, assignments=200, teams=100)
        words = ["-C", folder / "game", "--json", "grades", "import", folder / "grades.csv", "--dry-run"]
        timing = median(7, lambda: run(horde, *words))
        print(f"import, {students} students by 200 assignments: {timing}")
        return timing

    small, large = timed(2_000), timed(20_000)
    files = [scratch / "import-20000" / name for name in ("grades.csv", "roster.csv")]
    pandas = median(7, lambda: run(sys.executable, Path(__file__).with_name("pandas_import.py"), *files))
    figures = {team["name"]: team["success"] for team in json.loads(large.output)["teams"]}
    if figures != json.loads(pandas.output):
        sys.exit("horde and pandas disagree")
    print(f"pandas, the same {len(figures)} figures: {pandas}; horde is {pandas.seconds / large.seconds:.1f} times as fast")
    print(f"ten times the rows took {large.seconds / small.seconds:.1f} times as long")


def bench_status(horde: Path, scratch: Path) -> None:
    game = scratch / "status"
    run(horde, "init", game, "--teams", ",".join(f"Team {team}" for team in range(100)), "--rounds", 200, "--seed", 1)
    orders = scratch / "orders.csv"
    orders.write_text("team,mission\n" + "".join(f"Team {team},rescue\n" for team in range(100)))
    for _ in range(200):
        run(horde, "-C", game, "--no-publish", "grades", "set", "--all", 80)
        run(horde, "-C", game, "--no-publish", "turn", "--orders", orders)
    run(horde, "-C", game, "publish")
    megabytes = (game / "journal.jsonl").stat().st_size / (1 << 20)
    print(f"status, 100 teams after 200 rounds ({megabytes:.0f} MB journal): {median(11, lambda: run(horde, '-C', game, 'status'))}")


def bench_chickens(horde: Path, _: Path) -> None:
    games = 1_000_000
    words = ["--mode", "solo", "--bot", "random", "--games", games, "--seed", 1, "--threads", 1]
    timing = median(5, lambda: run(horde, "chickens", "simulate", *words))
    print(f"chickens, random solo games on one core: {games / timing.seconds:,.0f} a second")


def bench_balance(horde: Path, _: Path) -> None:
    for preset in ("classic", "balanced"):
        print(f"balance, {preset}, 8 rounds: {median(5, lambda: run(horde, 'balance', '--rules', preset))}")


BENCHMARKS: dict[str, Callable[[Path, Path], None]] = {
    "turn": bench_turn, "import": bench_import, "status": bench_status, "chickens": bench_chickens, "balance": bench_balance,
}


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(BENCHMARKS):
        sys.exit(__doc__)
    horde = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HORDE_HOME"] = f"{scratch}/home"
        os.chdir(scratch)
        for name in sys.argv[2:] or BENCHMARKS:
            BENCHMARKS[name](horde, Path(scratch))


if __name__ == "__main__":
    main()

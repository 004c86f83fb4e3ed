"""The yardstick for `horde grades import`: each team's success from a Canvas export, in pandas.

Usage: pandas_import.py GRADES ROSTER. Prints {team: success} as JSON.
"""

import json
import re
import sys

import pandas as pd

EXCUSED = "EX"


def team_success(grades_path: str, roster_path: str) -> dict[str, float]:
    maxima = pd.read_csv(grades_path, nrows=1).iloc[0]
    work = [title for title in maxima.index if re.search(r"\(\d+\)$", title)]
    grades = pd.read_csv(grades_path, skiprows=[1], usecols=["SIS User ID", *work], index_col="SIS User ID")
    scores = grades[work]
    excused = scores.isin([EXCUSED])
    students = pd.DataFrame({
        "earned": scores.mask(excused).astype(float).sum(axis=1),
        "possible": (~excused).to_numpy() @ maxima[work].to_numpy(dtype=float),
    })
    roster = pd.read_csv(roster_path, usecols=["id", "team"], index_col="id")
    teams = students.join(roster, how="inner").groupby("team").sum()
    # Scores have two decimals, so whole hundredths round half up exactly.
    earned, possible = ((teams[side] * 100).round().astype("int64") for side in ("earned", "possible"))
    return ((earned * 20_000 + possible) // (2 * possible) / 100).clip(0, 100).to_dict()


if __name__ == "__main__":
    print(json.dumps(team_success(sys.argv[1], sys.argv[2])))

"""Looks into a game's page, and edits its export as a spreadsheet would."""

import csv
import datetime
import json
import re
from pathlib import Path

STORED = Path(__file__).parent / "stored"
START = datetime.date(2027, 1, 2)  # so days 0 to 4 have begun
GROUPS = ("familiar", "rarer", "others", "unsuitable")
UNLIKELY = "mule mile milk mink"  # a ladder that no game here has


def data_of(path="a.html"):
    return json.loads(re.search('json">(.*?)</script>', Path(path).read_text("utf-8"))[1])


def accepted(data):
    return {word for group in GROUPS for word in data["words"][group]}


def date(day):
    return START + datetime.timedelta(day)


def changed_days(before):
    after = data_of()
    assert (after["id"], after["start"]) == (before["id"], before["start"])
    assert accepted(after) >= accepted(before)
    days = zip(before["puzzles"], after["puzzles"], strict=False)
    return [at for at, (old, new) in enumerate(days) if old != new]


def rows_of(path="days.csv"):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save_rows(rows, path="days.csv", delimiter=","):
    with open(path, "w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)

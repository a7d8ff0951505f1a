"""Whatever option a message advises can be given, and does what the message says."""

import re

import pytest

TWO_COLUMNS = "english,german\ncold,kalt\ncord,Schnur\nword,Wort"
TWO_SHEETS = ([["cold", 5], ["cord", 2]], [["Notes", "of", "ours"]])
FILES = {
    "columns": TWO_COLUMNS,
    "lists": '{"answers": ["cold", "cord"], "guesses": ["aahs"]}',
    "prose": "cold low in heat\ncord a rope\nword a unit of speech",
    "sounds": "COLD K OW L D\nCORD K AO R D\nWORD W ER D",
    "heading": "Word\ncold\ncord",
    "bad count": "cold 5\ncord -3\nword 1",
    "two counts": "cold,2000,1\ncord,30,1\nword,5,1",
    "unknown count": "word,valence\ncold,1\ncord,0\nword,2",
    "codes": "cold\ncord\nb2b",
    "legacy": "cold\ncord\nförstå\nbjörn\nhär\nfrån\nsjö".encode("cp1252"),
    "sheets": TWO_SHEETS,
}
# What a user would put after the flag.
VALUES = {
    "--column": ["1"],
    "--count-column": ["none"],
    "--sheet": ["1"],
    "--encoding": ["cp1252"],
    "--verbatim": [],
}
CHOICES = {"lists": ["answers"], "heading": ["word"], "sounds": ["all"]}
READERS = [
    "words --dict",
    "generate --seed 1 --feature",
    "generate --seed 1 --dict other.txt --steps 2 --feature",
    "generate --seed 1 --steps 1 --allowed",
    "words --level children --add",
    "words --level children --block",
    "solve cold warm --frequencies",
    "solve cold warm --costs",
]


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("name", FILES)
def test_following_the_advice(run, file_with, workbook, reader, name):
    file_with("cold cord card ward warm word", "other.txt")
    content = FILES[name]
    path = workbook(*content) if isinstance(content, tuple) else file_with(content, "list.txt")
    first = run(reader, path)
    said = [line for line in first.err.splitlines() if path.name in line]
    flags = re.findall(r"--[a-z-]+", " ".join(said))
    if reader == "words --dict" or (reader.endswith("1 --feature") and name != "codes"):
        assert flags
    for flag in flags:
        values = CHOICES.get(name, VALUES[flag]) if flag == "--column" else VALUES[flag]
        second = run(reader, path, flag, *values)
        assert flag not in second.err
        assert second.status == 0 or (path.name not in second.err and first.status != 0)


@pytest.mark.parametrize(
    "line", ["batch", "check --file", "generate --from", "generate --meanings"]
)
def test_a_file_that_no_option_describes(run, workbook, line):
    done = run(line, workbook(*TWO_SHEETS))
    assert (done.status, "a file of its own" in done.err, "--" in done.err) == (2, True, False)


def test_the_advice_for_such_a_list(run, file_with):
    done = run("words --level children --add", file_with(TWO_COLUMNS))
    assert "a word a line" in done.err
    done = run("words --level children --add", file_with(re.sub(",.*", "", TWO_COLUMNS)))
    assert (done.status, "cord" in done.out.split()) == (0, True)


@pytest.mark.parametrize("line", ["words --column end --dict", "batch", "generate --from"])
def test_a_section_title_is_not_json(run, file_with, line):
    done = run(line, file_with("[Header],\n,\nbegin,end\ncold,warm\n"))
    assert (done.status, "warm" in done.out) == (0, True)

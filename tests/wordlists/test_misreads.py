"""Files that are easy to misread get the right reading, a note, or a refusal."""

import json
import pickle
import random
import warnings
from pathlib import Path

import pytest

from wordladder import WordGraph, WordListError

FOLDER = Path(__file__).parent / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
THREE = ["cold", "cord", "word"]


def read(path, **options):
    with warnings.catch_warnings(record=True, action="always") as caught:
        graph = WordGraph.from_file(path, **options)
    return {word: graph.frequency(word) for word in graph}, " ".join(
        str(it.message) for it in caught
    )


REFUSED = (
    *("pasted-exercise.txt", "long-string.lua", "codes-and-scores.tsv"),
    *("keyboard-words.combined", "template-literal.js"),
)


@pytest.mark.parametrize("name", [it for it in EXPECTED if "command" in EXPECTED[it]])
def test_commands(run, monkeypatch, name):
    monkeypatch.chdir(FOLDER)
    done = run("", *EXPECTED[name]["command"])
    assert (done.status, EXPECTED[name]["stdout_has"] in done.out) == (0, True)


@pytest.mark.parametrize("name", [it for it in EXPECTED if "command" not in EXPECTED[it]])
def test_samples(name):
    expected = EXPECTED[name]
    if name in REFUSED:
        with pytest.raises(WordListError, match=r"save the words|column=") as refusal:
            read(FOLDER / name, **expected.get("options", {}))
        assert "verbatim" not in str(refusal.value)
        return
    counts, notes = read(FOLDER / name, **expected.get("options", {}))
    assert list(counts) == expected["words"]
    assert expected.get("note", "") in notes
    if name in ("dice-rolls.txt", "unquoted-thousands.csv"):
        assert expected["or_note"] in notes
    elif "counts" in expected:
        assert (expected["counts"] or dict.fromkeys(counts)).items() <= counts.items()


@pytest.mark.parametrize(
    ("content", "options", "note"),
    [
        ("word,length,count\ncold,4,9\ncord,4,2\nword,4,5", {}, ""),
        ("word,letter count,freq rank,n\ncold,4,1,9\ncord,4,3,2\nword,4,2,5", {}, ""),
        ("cold,4,9\ncord,4,2\nword,4,5", {}, ""),
        ("cold 1 9\nword 2 5\ncord 3 2", {}, "took column 3 for the counts"),
        ("word,lgfreq,count\ncold,1,9\ncord,4,2\nword,4,5", {}, "took the column 'count'"),
        ("cord 2\nword 5\ncold 9", {}, "merely rise"),
        ("cold,1,9\ncord,7,2\nword,4,5", {"count_column": 3}, ""),
        ("w;a;b\ncold;1;9\ncord;7;2\nword;4;5", {"count_column": "B", "column": "w"}, ""),
        ("cold,n,4\ncold,a,5\ncold,a,5\ncord,n,2\nword,n,5", {}, ""),
        ("tag,word,count\n#a,cold,9\nb #2,cord,2\n# a remark\n#,word,5", {}, ""),
        ('{"w": ["cold", "cord", "word"], "count": [9, 2, 5]}', {}, ""),
        ('{"c": {"cold": 9, "cord": 2}, "w": {"word": 5}}', {}, ""),
        ('[["word", "count"], ["cold", 9], ["cord", 2], ["word", 5]]', {}, ""),
    ],
)
def test_the_right_counts(file_with, content, options, note):
    counts, notes = read(file_with(content), **options)
    assert counts == {"cold": 9, "cord": 2, "word": 5}
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("content", "options", "note"),
    [
        ("cold 9\ncord -2\nword 5", {"count_column": "none"}, ""),
        ('{"cold": 9, "cord": -2, "word": 5}', {"count_column": "none"}, ""),
        ("word,count\ncold,9k\ncord,2k\nword,5k", {}, "ignored the column 'count'"),
        ("1 cord\n5 word\n9 cold", {}, "ignored column 1"),
        (
            "word,pos\ncold,adj,noun\ncord,noun\nword,noun",
            {},
            "line 2 has more cells",
        ),
        ("COLD K OW L D\nCORD K AO R D\nWORD W ER D", {}, "only the first word"),
        ("cold k oʊ l d\ncord k ɔ ɹ d\nword w ɝ d", {}, "only the first word"),
        ("cold adj\ncord noun\nword noun", {}, "only the first word"),
        ('[["cold", "adj"], ["cord", "noun"], ["word", "noun"]]', {}, ""),
        ('{"cold": "kalt", "cord": "Schnur", "word": "Wort"}', {}, "keys as the words"),
        ('["cold", "cord", "word", "x\x85y\u2028z"]', {}, "skipped 1 entry"),
        ("@a\nCO\nLD\n+\n@I\nII\n@b\nCORD\n+b\nFFFF\n@c\nWORD\n+\n+III", {}, ""),
        ('WORDS = """\ncold\ncord\nword\n""".split()', {}, "skipped 2 entries"),
    ],
)
def test_only_the_words(file_with, content, options, note):
    counts, notes = read(file_with(content), **options)
    assert counts == dict.fromkeys(THREE)
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("cold\ncord", {"count_column": 2}, "needs a count for each word"),
        ("cold,1\ncord,2", {"count_column": 1}, "names the column of the words"),
        ("word,n\ncold,1", {"count_column": "m"}, "no column 'm'; count_column="),
        ("word,count,meaning", {}, "holds no words"),
        ("cold,1O\ncord,20\nword,3", {}, "line 1: the frequency '1O'"),
        ("Pets: cat, dog, guinea pig\nHues: red, tan, light blue", {}, "a topic"),
        ("Pets\tcat, dog, hen\nHues\tred, tan, blue", {}, "a topic"),
        ("cat / dog / hen\nred / tan / blue", {}, "column="),
        ("@a\nCOLD\n+\nII", {}, "line 1: the read's qualities"),
        ("import os\nwords = 'cold cord'.split()\nprint words", {}, "a program"),
        ('{"en": {"cold": 1}, "de": {"kalt": 2}}', {}, "several lists"),
    ],
)
def test_refusals(file_with, content, options, message):
    with pytest.raises(WordListError, match=message):
        read(file_with(content), **options)


@pytest.mark.parametrize(
    ("settings", "barred", "allowed"),
    [
        ("FORBIDDENWORD !", "S!", "S"),
        ("FLAG long\nNEEDAFFIX ab", "cdab", "cabd"),
        ("FLAG num\nONLYINCOMPOUND 12", "3,12", "112,1,2"),
        ("FLAG UTF-8\nNEEDAFFIX ż", "aż", "ź"),
        ("NEEDAFFIX n\nAF 2\nAF S\nAF Sn", "2", "1"),
    ],
)
def test_hunspell_flags(file_with, settings, barred, allowed):
    file_with("SET UTF-8\n" + settings, "x.aff")
    counts, notes = read(file_with(f"2\ncold/{allowed}\ncor/{barred} po:x", "x.dic"))
    assert (list(counts), "unmunch" in notes) == (["cold"], False)


def test_turkish_casing_holds_for_questions_and_in_pickles():
    with pytest.warns(match="cased as Turkish"):
        graph = WordGraph.from_file(FOLDER / "turkish-capitals.txt")
    for it in (graph, pickle.loads(pickle.dumps(graph))):
        assert (it.ladder("ILIK", "ILIK"), it.ladder("İLİK", "İLİK")) == (["ılık"], ["ilik"])


@pytest.mark.parametrize("name", ["İzmir", "Diyarbakır", "İSTANBUL"])
def test_a_stray_turkish_name(file_with, name):
    counts, notes = read(file_with(f"ICE\nink\nIowa\nmilk\nsilk\n{name}"))
    assert ({"ice", "iowa"} <= set(counts), notes) == (True, "")


@pytest.mark.parametrize(
    ("header", "row", "point"),
    [
        ("", "{word} {tag} {count}", "."),
        ("word,pos,count\n", '"{word}",{tag}, {count}', "."),
        ("count;word;pos\n", "{count};{word};{tag}", ","),
        ("", '{{"word": "{word}", "pos": "{tag}", "count": {count}}}', "."),
    ],
)
def test_a_large_table_agrees_with_plain_python(file_with, header, row, point):
    # Past its first rows a table is read in the core, but for the rows that need care.
    dice, lines, largest = random.Random(0), [], {}
    for _ in range(30_000):
        word = "".join(dice.choices("abcżŻΣé-", (9, 9, 9, 3, 1, 0.1, 1, 0.1), k=dice.randint(2, 5)))
        tag, count = (
            dice.choice(["n", "v"]),
            dice.choice([dice.randrange(10**9), dice.randrange(99) / 4]),
        )
        lines.append(row.format(word=word, tag=tag, count=str(count).replace(".", point)))
        largest[word, tag] = max(count, largest.get((word, tag), 0))
    expected = {}
    for (word, _), count in largest.items():
        if "-" not in word:
            expected[word.lower()] = expected.get(word.lower(), 0) + count
    assert read(file_with(header + "\n".join(lines)))[0] == expected


def test_a_total_below_many_rows(file_with):
    rows = [f"w{chr(0x4E00 + place)},{1000 - place}\n" for place in range(1000)]
    counts, notes = read(file_with("".join(rows) + "Total,500500\n" + ",\n" * 500))
    assert (len(counts), "took 'Total' for the sum" in notes) == (1000, True)


@pytest.mark.parametrize("gap", ["\t", ",", "; ", " ", ": "])
@pytest.mark.parametrize("before", [0, 2, 5, 400])
def test_only_some_rows_have_a_count(file_with, gap, before):
    bare = [f"w{chr(0x4E00 + place)}" for place in range(before + 1)]
    rows = [*bare[1:], f"cold{gap}9", f"cord{gap}2", f"word{gap}5", bare[0]]
    counts, _ = read(file_with("\n".join(rows)))
    assert counts == dict.fromkeys(bare, 0) | {"cold": 9, "cord": 2, "word": 5}


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("Week 3\ncold\ncord\nword", "such as 'Week 3'"),
        ("cold\ncold's\nco-op\ncord\nc0rd\nword\nword's", "skipped 4 entries, such as 'c0rd'"),
        ("cold,1950\ncord,2001\nword,1776", "ignored column 2"),
        ("word,pos\ncold,adj\n,verb\ncord,noun\nword,noun", "skipped 1 entry"),
        ("COLD(1)\nCOLD(2)\ncord\nword(1)", ""),
        ("a = ['cold', 'cord']\nb = ['word']\nprint(c['key'])", "joined the words of 2 lists"),
        ("groups = [['cold'], ['cord', 'word']]", ""),
        ("9\nAC/DC\nCOLD\nCORD\nN/A\nWORD", "skipped 3 entries"),
    ],
)
def test_no_word_is_lost_and_none_made_up(file_with, content, note):
    counts, notes = read(file_with(content))
    assert counts == dict.fromkeys(THREE)
    assert note in notes if note else not notes


def test_a_cell_past_the_limit(file_with):
    with pytest.raises(WordListError, match="past 131,072 characters"):
        read(file_with('word,note\ncold,x\ncord,"' + "y " * 70_000 + '"\n'))


@pytest.mark.parametrize(
    "form", ["{n}.\t{word}", "{n}\t{word}", "{n},{word}", "{n} {word}", "{n}) {word}", "{word};{n}"]
)
@pytest.mark.parametrize("numbers", ["12341234", "12351234", "12121212", "12345678"])
def test_a_numbering_is_no_count(file_with, form, numbers):
    words = ["cold", "cord", "card", "cart", "ward", "warm", "worm", "word"]
    rows = (form.format(n=n, word=word) for n, word in zip(numbers, words, strict=True))
    counts, notes = read(file_with("\n".join(rows)))
    assert sorted(counts) == sorted(words)
    assert counts["cold"] is None or "merely rise" in notes


@pytest.mark.parametrize(
    "content",
    [
        "Unnamed: 0,Unnamed: 1\nWord,Meaning\ncold,not hot\ncord,a rope",
        "Unnamed: 0\nWord\ncold\ncord",
        "Unnamed: 0,word\n0,cold\n1,cord",
        "Animals,\ncold,5\ncord,3",
        "Word,Meaning\ncold,not hot\nWord,Meaning\ncord,a rope",
        "cold,5\nword,count\ncord,3",
        "1. cold\n2, cord",
    ],
)
def test_a_heading_is_no_word(file_with, content):
    assert list(read(file_with(content))[0]) == ["cold", "cord"]


@pytest.mark.parametrize(
    "content",
    [
        "cold,not hot\nword,meaning\ncord,a rope",
        '{"cold": "kalt", "word": "Wort", "meaning": "Sinn", "cord": "Schnur", "card": "Karte"}',
    ],
)
def test_a_glossary_may_define_its_own_headings(file_with, content):
    assert set(read(file_with(content))[0]) >= set(THREE)


@pytest.mark.parametrize(
    "content",
    [
        "export const bank: Row[] = [\n  { hint: 'Not hot', word: 'COLD' },\n];",
        "const tags = ['easy', 'short'];\nconst a = {x: 'cold', y: 'cord', z: 'card', w: 'ward'};",
        "levels:\n  - { word: 'cold', size: 4 }\nrows = [\n  {word: 'cord'}\n]",
    ],
)
def test_a_program_without_a_plain_list(file_with, content):
    with pytest.raises(WordListError, match="a program"):
        read(file_with(content))


@pytest.mark.parametrize(
    ("content", "counts"),
    [
        ("cold 1,500\ncord 2,000\nword 3", {"cold": 1500, "cord": 2000, "word": 3}),
        ("  word  count\n0  cold  5\n1  cord  3", {"cold": 5, "cord": 3}),
        ("Week 1: cold, cord\nWeek 2: word, cold", dict.fromkeys(THREE)),
        (
            '{"cold": {"word": "cold", "n": 1}, "cord": {"word": "cord", "n": 2}}',
            {"cold": 1, "cord": 2},
        ),
        ('{"0": {"word": "cold", "n": 1}, "1": {"word": "cord", "n": 2}}', {"cold": 1, "cord": 2}),
        ('{"columns": ["word", "n"], "index": [0], "data": [["cold", 5]]}', {"cold": 5}),
        (
            '"word" "freq"\n"1" "cold" 5\n"2" "cord" 3\n"3" "word" 9',
            {"cold": 5, "cord": 3, "word": 9},
        ),
        ('[1] "cold" "cord"\n[3] "word" "cold"', dict.fromkeys(THREE)),
        ("1. cold\t3. word\n2. cord\t4. cold", dict.fromkeys(THREE)),
        ("front back\nup down", dict.fromkeys(["back", "down", "front", "up"])),
        ("Room,Word\nHall,cold\nHall,cord\nAttic,word", dict.fromkeys(THREE)),
        ("se laver\nse lever", dict.fromkeys(["laver", "lever"])),
        ('w = ["cold", "cord", "word"]\nf = open("out.txt", "w")', dict.fromkeys(THREE)),
    ],
)
def test_more_layouts(file_with, content, counts):
    assert read(file_with(content))[0] == counts


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("cat,1\ncot,1\ndog,2\npig,2", "merely rise"),
        ("ice cream\nhot dog\npost office", "not as a phrase"),
    ],
)
def test_a_doubtful_reading_is_noted(file_with, content, note):
    assert note in read(file_with(content))[1]


def test_every_word_of_labelled_lists(file_with):
    path = file_with("Pets: cat, dog, pig\nHues: red, blue, pink")
    with pytest.raises(WordListError, match="or 2 for the words after it"):
        read(path)
    assert list(read(path, column=1)[0]) == ["hues", "pets"]
    for column in (2, "all"):
        assert list(read(path, column=column)[0]) == ["blue", "cat", "dog", "pig", "pink", "red"]

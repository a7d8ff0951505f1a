"""Word lists as people have them."""

import gzip
import io
import json
import re
import sys
import warnings
from pathlib import Path

import pytest

from wordladder import WordGraph, WordLadderError, WordListError

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
TOLD = {
    "system-dictionary.txt": "skipped 4 entries, such as '2nd'",
    "title-and-capitals.txt": "skipped 1 entry, such as 'Club Tournament",
    "hunspell-pl.dic": "stems only",
    "swedish-latin1.txt": "assumed to be cp1252 (Latin-1)",
    "primes.txt": "verbatim=True",
    "empty.txt": "holds no words",
    "picture.txt": "not a text file",
    "cut-off.json": "line 1: broken JSON at column 41",
    "cut-off.txt.gz": "archive is truncated",
}
THREE = ["cold", "cord", "word"]


def read(path, **options):
    with warnings.catch_warnings(record=True, action="always") as caught:
        graph = WordGraph.from_file(path, **options)
    return graph, " ".join(str(warning.message) for warning in caught)


def frequencies(graph):
    return {word: graph.frequency(word) for word in graph}


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    expected = EXPECTED[name]
    if "refused" in expected:
        with pytest.raises(WordListError) as caught:
            WordGraph.from_file(SAMPLES / name)
        assert TOLD[name] in str(caught.value)
        return
    graph, notes = read(SAMPLES / name)
    assert list(graph) == sorted(expected["words"])
    assert TOLD[name] in notes if name in TOLD else not notes
    if "familiar" in expected:
        assert graph.ladder("cold", "warm") == expected["familiar"]


@pytest.mark.parametrize(
    "content",
    [
        "cold\rcord\rword",
        "cold\u2028cord\u2028word\x1a",
        "\ufeffcold\n\ufeffcord\u200b\nword",
        "word\ncold\ncord",
        "1. cold\n2) cord\n(3) word",
        "1.cold\n2.cord\n3.word",
        "1 cold\n2 cord\n3 word",
        "7\tcold\n8\tcord\n9\tword",
        "- cold\n* cord\n• word",
        "// list\ncold # chilly\ncord\nword",
        '"cold"\n"cord"\n"word"',
        "'cold',\n'cord',\n'word',",
        "cold;;\ncord;;\nword;;\n;;",
        "cold|cord|word",
        "cold, cord,\nword",
        "cold\tcord\n\tword",
        "cold: low in heat, chilly\ncord: a rope\nword: a unit of speech",
        "cold - low in heat\ncord - a rope\nword - a unit; a promise",
        "COLD low in heat [adj]\nCORD a rope [n]\nWORD a unit [n]",
        "word\ta frequent unit\ncold\tlow in heat\ncord\ta rope",
        'cold\t"low in heat\ncord\ta rope\nword\t"a unit"',
        'Word,Definition\ncold,"low,\n# in heat"\ncord,rope\nword,unit',
        "pos,word\nadj,cold\nnoun,cord\nnoun,word",
        "cold,adj\ncord,noun\nword,noun",
        "sep=;\nid;word\n1;cold\n2;cord\n3;word",
        '{"words": ["cold", "cord", "word"], "version": 2}',
        '{"4": ["cold", "cord"], "w": ["word"]}',
        '{"cold": "low in heat", "cord": "a rope", "word": "a unit"}',
        '{"cold": ["low in heat"], "cord": ["a rope"], "word": ["a unit"]}',
        '[{"id": 9, "word": "cold"}, {"id": 3, "word": "cord"}, {"id": 5, "word": "word"}]',
        '{"word": "cold"}\n{"word": "cord"}\n{"word": "word"}\n',
        '["cold", "cord", "word",]',
        "['cold', 'cord', 'word']",
        'import x from "y";\nconst words = [\n  "cold", // it\'s cold\n  "cord", "w\\u006frd"];',
        '"""Words."""\nWORDS = (\n    "cold",\n    "cord",\n    "word",\n)\nprint("done")',
        'var words = []string{"cold", "cord", "word"}',
        "@a\nCOLD\n+\nIIII\n@b\nCORD\n+\n#@II\n@c\nWORD\n+\n@III",
        ";old comment\n>a\nCO\nLD*\n>b\ncord\n>c\nwo rd",
    ],
)
def test_layouts_without_counts(file_with, content):
    graph, notes = read(file_with(content))
    assert (list(graph), graph.frequency("cold")) == (THREE, None)
    assert not notes or "kept 'word'" in notes or "quoted outside a list" in notes


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("cold 2000\ncord 30\nword 5", ""),
        ("   2000 cold\n     30 cord\n      5 word", ""),
        ("word count\ncold 2e3\ncord 30.0\nword 5", ""),
        ("1. cold 2000\n2. cord 30\n3. word 5", ""),
        ("cold: 2000\ncord: 30\nword: 5", ""),
        ("1,cold,2000\n2,cord,30\n3,word,5", ""),
        ("cold;2 000,0\ncord;30\nword;5", ""),
        ("cold\t２０００\ncord\t３０\nword\t５", ""),
        ("CDcount,Word,FREQcount\n1,cold,2000\n1,cord,30\n1,word,5", ""),
        ("Cold 1500\ncold 500\ncold 500\ncord 30\nword 5", ""),
        ('[["cold", 2000], ["cord", 30], ["word", 5]]', ""),
        ('{"cold": "2000", "cord": "30", "word": "5"}', ""),
        ('{"cold": {"freq": 2000}, "cord": {"freq": 30}, "word": {"freq": 5}}', ""),
        ("counts = {'cold': 2000, 'cord': 30, 'word': 5}", ""),
        ('cold,"2,000"\ncord,30\nword,5', "read the count '2,000' as 2000"),
        ("cold\t2.000\ncord\t30\nword\t5", "read the count '2.000' as 2000"),
        ("cold 2000\nice cream 9\ncord 30\nword 5", "such as 'ice cream'"),
        ("cold,2000\ncord,30\nword,5\nTotal,2035", "took 'Total' for the sum"),
        ("My list\n\nword,freq\ncold,2000\ncord,30\nword,5", "took 'My list' for a title"),
        ("item,count\ncold,2000\ncord,30\nword,5", "took 'item' for a title or heading"),
        ("cold,2000,1\ncord,30,1\nword,5,1", "took column 2 for the counts"),
    ],
)
def test_layouts_with_counts(file_with, content, note):
    graph, notes = read(file_with(content))
    assert frequencies(graph) == {"cold": 2000, "cord": 30, "word": 5}
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("My words for week 3\ncold cord\nword", "took 'My words for week 3' for a title"),
        ("word;cold\ncord;cold", "read every cell as a word"),
        ("cold\nice cream\ncord\nword", "such as 'ice cream'"),
        ("cold\ncord\nword\nand one more word to make it long\0", "skipped 1 entry"),
        ('["cold", null, "cord", "word"]', "such as 'null'"),
        ("word,valence\ncold,-1\ncord,0\nword,2", "ignored the column 'valence'"),
        ("a = ['cold', 'cord']\nb = ['word', 'cord']", "joined the words of 2 lists"),
        ("3\ncold/S po:adj\n\ta comment\ncord\nword/M", "stems only"),
    ],
)
def test_what_is_skipped_or_assumed_is_told(file_with, content, note):
    graph, notes = read(file_with(content))
    assert list(graph) == THREE
    assert note in notes


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("english,german\ncold,kalt\ncord,Schnur\nword,Wort", "English"),
        ("kalt,cold\nSchnur,cord\nWort,word", 2),
        ("kalt\tcold\nSchnur\tcord\nWort\tword", "2"),
        ("cold low in heat\ncord a rope\nword a unit of speech", 1),
        ('{"answers": ["cold", "cord", "word"], "guesses": ["aahs"]}', "answers"),
        ('{"answers": ["cold"], "guesses": ["cord", "word"]}', "all"),
    ],
)
def test_a_doubtful_table_is_refused_until_a_column_is_named(file_with, content, column):
    with pytest.raises(WordListError, match="column="):
        WordGraph.from_file(file_with(content))
    assert list(WordGraph.from_file(file_with(content), column=column)) == THREE


def test_naming_the_only_column_makes_it_a_heading(file_with):
    path = file_with("Word\ncold\ncord")
    assert "kept 'Word' as a word" in read(path)[1]
    assert list(WordGraph.from_file(path, column="word")) == ["cold", "cord"]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"PK\x03\x04 and so on", {}, "workbook.*save the words as CSV"),
        (b"\x1f\x8b" + b"x" * 30, {}, "archive is damaged"),
        (gzip.compress(b"PK\x03\x04", mtime=0), {}, "workbook"),
        ("<!DOCTYPE html>\n<p>\nNot\nfound", {}, "web page"),
        ("# only a comment\n\n", {}, "holds no words"),
        ("words = ['cold', 'cord',", {}, "cut off"),
        ('word,gloss\ncold,"chilly\ncord,rope\nword,unit\n', {}, "line 2.*quote is not closed"),
        ("cold 5\ncord -3\nword 1", {}, "line 2: the frequency '-3'"),
        ("cold,5\ncord,NaN", {}, "line 2: the frequency 'NaN'"),
        ("cold\t5\ncord\t6\nword\tmany", {}, "line 3: the frequency 'many'"),
        ("cold 5\ncord " + "9" * 5000, {}, "line 2: the frequency '999"),
        ('{"cold": 5, "cord": ' + "9" * 5000 + "}", {}, "the frequency '999"),
        (b"cold\ncord\nb\xe4r", {"encoding": "utf-8"}, "line 3: the text is not valid utf-8"),
        ("żaba\n".encode() * 50_000 + b"b\xe4r\n", {}, "line 50001: .* encoding="),
        (bytes(range(256)), {}, "not a text file, or not in UTF-8"),
        (b"b\xe4r", {"encoding": "ascii"}, "line 1: the text is not valid ascii"),
        ("cold", {"encoding": "klingon"}, "'klingon' is not a known text encoding"),
        ("cold", {"encoding": "hex"}, "'hex' is not a known text encoding"),
        ("cold", {"top": 5}, "needs a count"),
        ("COLD", {"names": False}, "every word is capitalised"),
        ("word,n\ncold,1", {"column": "lemma"}, "no column 'lemma'.*'word', 'n'"),
        ("cold,1", {"column": 3}, "a number from 1 to 2"),
        ("cold,1", {"column": 0}, "counts from 1"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals_name_the_cause(file_with, content, options, message):
    with pytest.raises(WordLadderError, match=message):
        WordGraph.from_file(file_with(content), **options)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("words", [THREE, ["мура", "муха"], ["上下", "中国"]])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_wide_encodings(file_with, encoding, words, mark):
    path = file_with((mark + "\n".join(words)).encode(encoding))
    for named in (None, encoding, encoding[:6]):
        assert list(WordGraph.from_file(path, encoding=named)) == words


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("żaba\nłąka\nb".encode() + b"\xe4r", ["bär", "łąka", "żaba"]),
        ("कमल\nकिला".encode("utf-16-le"), ["कमल", "किला"]),
    ],
    ids=["a stray byte", "UTF-16 with no mark"],
)
def test_a_doubtful_encoding_is_never_misread_in_silence(file_with, content, words):
    # Releases of chardet differ on these, so a right reading, a note and a refusal all pass.
    try:
        graph, message = read(file_with(content))
    except WordListError as error:
        graph, message = [], str(error)
    assert list(graph) == words or "UTF-8" in message.upper()


@pytest.mark.parametrize("row", ["{}", "{},12"], ids=["a list", "a table"])
def test_a_stray_byte_gets_a_note_that_shows_a_word(file_with, row):
    words = ["schön", "hören", "grün", "müde", "büro", "süden", "küste", "möwe", "cold", "warm"]
    rows = "\n".join(map(row.format, words)).encode()
    path = file_with(rows + row.format("\ncafé").encode("latin-1"))
    try:  # chardet may take it for UTF-8 after all
        said = read(path)[1]
    except WordListError as error:
        said = str(error)
    assert re.search("(giving words like 'sch.+n'|line 11: ).*encoding=", said)
    with pytest.raises(WordListError, match="line 11"):
        WordGraph.from_file(path, encoding="utf-8")


@pytest.mark.parametrize(
    "others",
    [["café's", "fiancé's", "déjà vu", "à la carte"], ["crème", "fête", "£5", "20°"]],
    ids=["possessives and phrases", "fewer signs than words"],
)
def test_a_guess_among_entries_that_are_no_words(file_with, others):
    words = ["maison", "café", "chaise", "cheval", "jardin", "toujours", "beaucoup", *others]
    words += ["fenêtre", "garçon", "rivière", "château", "musée", "bientôt"]
    graph, notes = read(file_with("\n".join(words).encode("cp1252")))
    assert ("café" in graph, "assumed to be" in notes) == (True, True)


def test_legacy_encodings(file_with):
    words = ["кара", "каре", "мура", "муха", "слон", "стон", "тара", "тура", "урок"]
    text = "\n".join(words)
    graph, notes = read(file_with(text.encode("cp1251")))
    assert (list(graph), "assumed to be" in notes) == (words, True)
    assert list(WordGraph.from_file(file_with(text.encode("koi8-r")), encoding="koi8-r")) == words
    declared = file_with(("# -*- coding: cp866 -*-\n" + text).encode("cp866"))
    assert list(WordGraph.from_file(declared)) == words


def test_a_few_accents_in_latin_1(file_with):
    words = ["about", "chair", "cold", "horse", "naïve", "table", "voilà", "warm"]
    graph, notes = read(file_with("\n".join(words).encode("latin-1")))
    assert (list(graph), "giving words like 'naïve'" in notes) == (words, True)


@pytest.mark.parametrize("first", ["BMW", "MZ", "GIF"])
def test_a_list_that_starts_like_another_kind_of_file(file_with, first):
    assert list(WordGraph.from_file(file_with(f"{first}\nżaba"))) == [first.lower(), "żaba"]


def test_a_legacy_byte_far_into_the_file(file_with):
    graph, notes = read(file_with(b"cold\n" * 500_000 + "förstå\nbjörn\nhär\n".encode("latin-1")))
    assert (list(graph), "assumed" in notes) == (["björn", "cold", "förstå", "här"], True)


def test_letters_and_line_ends_that_straddle_blocks(file_with):
    words = [f"ż{chr(0x4E00 + i // 500)}{chr(0x4E00 + i % 500)}o\u0301" for i in range(200_000)]
    graph = WordGraph.from_file(file_with("\r\n".join(words)))
    assert list(graph) == [word[:3] + "ó" for word in words]


def test_normalising_keeps_lengths_and_applies_to_questions(file_with):
    graph = WordGraph.from_file(file_with("İZMİR\nSTRAßE\nΟΔΟΣ\nCO\u0302TE\nJ\u030c"))
    assert list(graph) == ["côte", "izmir", "straße", "ǰ", "οδος"]
    assert all(word in graph for word in ("İzmir", "Straße", "ΟΔΟΣ", "co\u0302te", *graph))
    assert graph.ladder("CO\u0302TE", "CÔTE") == ["côte"]


def test_names_top_and_verbatim(file_with):
    assert (
        list(read(SAMPLES / "system-dictionary.txt", names=False)[0])
        == EXPECTED["plain.txt"]["words"]
    )
    assert list(WordGraph.from_file(SAMPLES / "counts-space.txt", top=2)) == ["cold", "word"]
    assert list(WordGraph.from_file(file_with("c 1\nb 1\na 1"), top=2)) == ["a", "b"]
    primes = WordGraph.from_file(SAMPLES / "primes.txt", verbatim=True)
    assert (len(primes), primes.distance("1033", "8179")) == (7, 6)
    codes = ["#12", "0012", "1.5", "12:30", "Cold", "co\u0302te", "cold"]
    exact = WordGraph.from_file(file_with("# codes\n" + "\n".join(codes)), verbatim=True)
    assert (list(exact), "COLD" in exact) == (sorted(codes), False)
    for content in ("[1033, 1733]", "1033 1733", "1033,1733", "prime,count\n1033,5\n1733,6"):
        assert list(read(file_with(content), verbatim=True)[0]) == ["1033", "1733"]


def test_knuths_weights(file_with):
    graph = WordGraph.from_file(
        file_with("* A comment\naaaaa\nbbbbb 2\nccccc+1,,3\nddddd*1,1,1,1,1,1,1")
    )
    assert frequencies(graph) == {"aaaaa": 0, "bbbbb": 8, "ccccc": 20, "ddddd": 112}


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(b"cold\ncord"))))
    assert list(WordGraph.from_file("-")) == ["cold", "cord"]


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(FileNotFoundError):
        WordGraph.from_file(tmp_path / "missing.txt")
    with pytest.raises((IsADirectoryError, PermissionError)):
        WordGraph.from_file(tmp_path)
    with pytest.raises(TypeError, match="path is 3"):
        WordGraph.from_file(3)


def test_the_core_counts_what_it_skips_and_composes_late_marks(file_with):
    lines = ["it's", *["cold", "co-op", "Cord’s", "a"] * 30_000, "co\u0302te", "\u1112\u1161", "x1"]
    graph, notes = read(file_with("\n".join(lines)))
    assert list(graph) == ["a", "cold", "côte", "하"]
    assert "skipped 60,002 entries" in notes


def test_a_bad_byte_far_down_a_file_is_named_by_its_line(file_with):
    with pytest.raises(WordListError, match="line 200001: the text is not valid utf-8"):
        read(file_with("żółw\n".encode() * 200_000 + b"\xff\n"))


def test_a_command_that_keeps_only_some_lengths_says_the_same(run, file_with):
    file_with("cod\ncold\ncord\ncolds\nlonger\nlonger's\n")
    done = run("solve cord colx --dict words.txt")
    assert "skipped 1 entry" in done.err
    assert "near spellings: 'cold'" in done.err
    assert "'cod', 'colds'" in run("solve cord cods --dict words.txt").err
    assert run("solve abcdefghij abcdefghik --dict words.txt").status == 1

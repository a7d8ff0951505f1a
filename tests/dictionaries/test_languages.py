"""Other languages: their words, their accents and their cache."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from wordladder import Vocabulary, WordGraph, WordLadderError, check_answer, generate_puzzles

wordfreq = pytest.importorskip("wordfreq")

STORED = Path(__file__).parents[1] / "stored"
HUNSPELL = {
    **{"es": "es_ES", "fr": "fr_FR", "de": "de_DE", "it": "it_IT", "pt": "pt_BR,pt_PT"},
    **{"nl": "nl_NL", "ru": "ru_RU", "pl": "pl_PL", "sv": "sv_SE", "da": "da_DK"},
    **{"cs": "cs_CZ", "uk": "uk_UA"},
}
every_language = pytest.mark.skipif(
    os.environ.get("WORDLADDER_TEST_LANGUAGES") != "all",
    reason="needs WORDLADDER_TEST_LANGUAGES=all",
)


def real(words, code):
    """Return those that Hunspell knows in small letters, or in German as nouns."""
    forms = {*words, *(it.title() for it in words if code == "de")}
    outcome = subprocess.run(
        ["hunspell", "-i", "utf-8", "-G", "-d", HUNSPELL[code]],
        input="\n".join(forms),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    )
    return set(outcome.stdout.lower().split()) & set(words)


@pytest.mark.long
@every_language
@pytest.mark.skipif(not shutil.which("hunspell"), reason="needs hunspell and its dictionaries")
@pytest.mark.parametrize("code", HUNSPELL)
def test_hunspell_agrees(code):
    graph, counted = WordGraph.language(code), wordfreq.top_n_list(code, 60_000)
    commonest = real([it for it in counted[:5000] if 3 <= len(it) <= 6 and it.isalpha()], code)
    accepted = sum(word in graph for word in commonest) / len(commonest)
    puzzles = [it for n in (3, 4, 5) for it in generate_puzzles(n, None, 80, seed=1, graph=graph)]
    rungs = [word for it in puzzles for word in it.ladder]
    plain = graph.spelling.normal
    spellings = {*rungs, *filter(lambda it, wanted={*rungs}: plain(it) in wanted, counted)}
    known = set(map(plain, real(spellings, code)))
    sound = sum(word in known for word in rungs) / len(rungs)
    known_to_all = real([it for it in counted[:1000] if 3 <= len(it) <= 6 and it.isalpha()], code)
    familiar = Vocabulary(graph).familiar
    kept = sum(word in familiar for word in known_to_all) / len(known_to_all)
    print(f"{code}: {len(graph):,}, {accepted:.1%} accepted, {kept:.1%} familiar, {sound:.1%} real")
    assert accepted >= 0.96
    assert kept >= 0.95
    assert sound >= 0.98


@pytest.mark.long
@every_language
@pytest.mark.parametrize("code", HUNSPELL)
def test_a_game_has_a_year_with_no_other_option(run, code, tmp_path):
    assert run("game page.html --language", code).status == 0
    page = (tmp_path / "page.html").read_text("utf-8")
    assert page.count('"ladder":') == 365
    assert all(it in page for it in ("opendatacommons.org/licenses/odbl", "Brysbaert"))
    assert ("Polish Academy of Sciences" in page) == (code == "pl")


@pytest.mark.long
@every_language
@pytest.mark.parametrize(
    ("code", "plain", "names"),
    [
        ("pl", "kot woda ryba", "polak nowak"),
        ("ru", "кот день", "киев иван"),
        ("fr", "pain table rose", "lyon juif"),
        ("de", "hand wolf kind", "gerd kiew juden"),
        ("sv", "barn sten", "äro pga"),
    ],
)
def test_puzzles_have_the_commonest_words_and_no_names(code, plain, names):
    words = Vocabulary(WordGraph.language(code))
    both = f"{plain} {names}".split()
    assert [
        it for it in both if it in words.familiar and it not in words.unsuitable
    ] == plain.split()


@pytest.mark.long
@every_language
def test_greek_words_end_in_the_final_sigma():
    greek = WordGraph.language("el")
    assert ([it for it in greek if it.endswith("σ")], "ΛΌΓΟΣ" in greek) == ([], True)


@pytest.mark.long
@pytest.mark.parametrize("code", ["fr", "el"])
def test_the_first_use_has_the_same_words_as_later_ones(code, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda *_: str(tmp_path))
    first, later = (
        {it: graph.frequency(it) for it in graph} for graph in map(WordGraph.language, [code] * 2)
    )
    assert first == later


def test_spanish_has_its_plurals_and_verb_forms():
    spanish = WordGraph.language("ES-mx")
    assert all(word in spanish for word in ("hace", "dice", "años", "ojos", "ÁRBOL"))
    assert (spanish.distance("gatos", "patos"), spanish.distance("años", "anos")) == (1, 1)


def test_french_is_played_without_accents(run):
    assert run("solve PERE mère --language fr").out == "pere mere\n"
    assert run("solve cite cité --language fr --json").json()["steps"] == 0
    assert check_answer("père", "mere", ["PERE", "mère"], graph=WordGraph.language("fr")).optimal


@pytest.mark.long
@every_language
def test_russian_has_one_letter_for_yo_and_ye():
    russian, kept = WordGraph.language("ru"), WordGraph.language("ru", accents="keep")
    assert (russian.distance("идёт", "ИДЕТ"), russian.distance("мой", "мои")) == (0, 1)
    assert kept.distance("идёт", "идет") == 1


@pytest.mark.long
@every_language
@pytest.mark.parametrize("prefix", ["w1-", "w1a-"])
def test_a_stored_russian_puzzle_keeps_its_letters(run, file_with, prefix):
    row = (STORED / "puzzles-3-russian.jsonl").read_text("utf-8").replace("w1-", prefix)
    row = json.loads(row)
    path = file_with(json.dumps(row | {"answer": row["ladder"]}, ensure_ascii=False), "a.jsonl")
    assert run("check --language ru --file", path).out.startswith("line 1, идёт to идут: valid")
    assert run("generate --language ru --json --from", path).json()["ladder"] == row["ladder"]
    assert run("game a.html --language ru --from", path).status == 0
    changed = run("check --language ru --block", file_with("идут"), "--file", path)
    assert (changed.status, "--accents keep" in changed.err) == (2, True)


@pytest.mark.long
@pytest.mark.parametrize("accents", ["keep", "ignore"])
def test_the_sheets_say_when_accents_are_left_out(run, accents):
    words = f"--language fr --accents {accents}"
    sheets = [run(f"generate {words} --format {it}").out for it in ("worksheet", "html")]
    assert ["sans accents" in it for it in sheets] == [accents == "ignore"] * 2


def test_a_file_without_accents(file_with, tmp_path):
    path = file_with("père 3\npere 4\nmère 1\ncœur 1\naño 1\nλόγος 1\nйод 1\nЁж 1\n")
    kept, graph = WordGraph.from_file(path), WordGraph.from_file(path, accents="ignore")
    graph.save(tmp_path / "graph")
    for copy in (graph, pickle.loads(pickle.dumps(graph)), WordGraph.load(tmp_path / "graph")):
        assert set(copy) == {"pere", "mere", "coeur", "año", "λογος", "йод", "еж"}
        assert "ёж" in copy
        assert (copy.frequency("PÈRE"), copy.ladder("père", "mère")) == (7, ["pere", "mere"])
        assert copy.fingerprint != WordGraph(list(copy)).fingerprint
    assert (kept.accents, kept.distance("père", "pere")) == ("keep", 1)


def test_an_older_french_file_is_judged_as_it_was_set(run, file_with):
    rows = (STORED / "puzzles-2-french.jsonl").read_text("utf-8").replace('"ladder"', '"answer"')
    outcome = run("check --language fr --json --file", file_with(rows, "answers.jsonl"))
    assert (outcome.status, '"optimal": false' in outcome.out) == (0, False)


@pytest.mark.parametrize("option", ["--language es", "--moves change,anagram"])
def test_a_file_set_by_other_rules_names_the_option(run, option):
    assert run(f"generate {option} --count 3 --output set.jsonl").status == 0
    outcome = run("generate --from set.jsonl")
    assert (outcome.status, option in outcome.err) == (2, True)


def test_a_language_without_a_list_needs_offensive(run):
    assert "--offensive" in run("generate --language ms").err
    assert run("generate --language ms --offensive").status == 0


def test_the_embedded_clues_are_only_english(run):
    assert "English" in run("generate --language es --meanings").err


def test_the_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "simplemma", None)
    outcome = run("words --language it")
    assert all(it in outcome.err for it in ("-m pip install", "pipx inject", "uv pip install"))


def test_an_unknown_code_is_answered_with_the_known_ones():
    with pytest.raises(WordLadderError, match="de, el, en, es"):
        WordGraph.language("xx")

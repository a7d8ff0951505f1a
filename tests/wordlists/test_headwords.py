"""An entry's word is found among its article and labels, and a phrase gives no word."""

import json

import pytest

ENTRIES = {
    **{"der Hase": "hase", "die Hose, -n": "hose", "l'eau": "eau", "la maison": "maison"},
    **{"to read": "read", "(to) sing": "sing", "card (noun)": "card", "warm [adj]": "warm"},
    **{"the rose": "rose", "leise": "leise", "der/die Kranke": "kranke", "het huis (n)": "huis"},
}
FORMS = {
    "lines": "{entry}",
    "numbered": "{number}. {entry}",
    "tabs": "{entry}\tsome sort of thing",
    "commas": '"{entry}",some sort of thing',
    "a header": '{number};"{entry}";a thing',
    "counts": "{entry}\t{number}0",
}


@pytest.mark.parametrize("form", FORMS)
def test_lists(run, file_with, form):
    rows = [
        FORMS[form].format(entry=it, number=at) for at, it in enumerate([*ENTRIES, "ice cream"])
    ]
    done = run(
        "words --dict", file_with("\n".join(["no;word;meaning"] * (form == "a header") + rows))
    )
    assert (done.out.split(), "'ice cream'" in done.err) == (sorted(ENTRIES.values()), True)


@pytest.mark.parametrize(
    "text",
    [
        "der Hase 120\ndie Hose 30\nleise 5",
        "der Hase: the hare\ndie Hose: the trousers\nleise: quiet",
        "der Hase - the hare\ndie Hose - the trousers\nleise - quiet",
        "Hase, der\nHose, die\nleise\nHase, der\nHose, die",
        "Der Hase\nDie Hose\nLeise",
        json.dumps(["der Hase", "die Hose", "leise"]),
    ],
)
def test_other_layouts(run, file_with, text):
    assert run("words --dict", file_with(text)).out == "hase\nhose\nleise\n"


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\tfrozen food\nhot dog\ta sausage\ncold\tnot hot",
        "ice cream,frozen food\nhot dog,a sausage in a bun\ncold,not hot",
        "ice cream: frozen food\nhot dog: a sausage\ncold: not hot",
        "ICE CREAM frozen food\nHOT DOG a sausage\nCOLD not hot",
        "ice cream (n) frozen food\ncold (adj) not hot\ncold (n) an illness",
        "The Farm\ncold\ncold\ncold",
        "\n".join(["cold", "a priori", *["ice cream"] * 20, *["cold"] * 30]),
    ],
)
def test_a_phrase_gives_no_word(run, file_with, text):
    done = run("words --dict", file_with(text))
    assert (done.out, "skipped" in done.err) == ("cold\n", True)


def test_an_article_far_down_a_list(run, file_with):
    assert "eau" in run("words --dict", file_with("arc-en-ciel\n" + "chat\n" * 999 + "l'eau")).out


@pytest.mark.parametrize(
    "text",
    [
        "the cord,thick string\na card,stiff paper",
        "to cord: thick string\nto card: stiff paper",
        "cord (noun) - thick string\nice cream - frozen food\nhot dog - a sausage",
        "thick string\tthe cord\nstiff paper\tthe card",
        '[{"word": "the cord", "clue": "thick string"}]',
        '{"week": {"cord": "thick string", "word": "term", "meaning": "x", "a": "b", "i": "me"}}',
        "word: meaning\ncord: thick string\nward: a room",
        'cord,"thick\nstring"\r\nward,a room',
        "card,stiff paper\nword,meaning\ncord,thick string",
    ],
)
def test_clues(run, file_with, text):
    ladder = file_with("cold cord card ward warm")
    done = run("generate --json --from", ladder, "--meanings", file_with(text, "c.txt"))
    assert done.json()["meanings"][1] == "thick string"


def test_rows_that_give_no_clue_are_named(run, file_with):
    file_with("word,clue\ncord,a rope\ncard,\n,a room\ncord,a flex\n")
    assert "'card', 'a room', 'cord'" in run("generate --begin cold --meanings words.txt").err


def test_a_phrase_before_its_tag(run, file_with):
    file_with("cold adj\nice cream noun\ncord noun\ncard noun\nwarm adj\nward noun")
    assert run("words --dict words.txt").out.split() == ["card", "cold", "cord", "ward", "warm"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cord: a rope\nwrad: a room", "such as 'wrad'"),
        ("word,clue,word,clue\ncord,a rope,ward,a room", "ignored the column 'word'"),
        ("cord,a rope,ward,a room\ncard,an ace,word,a unit", "ignored column 3, column 4"),
    ],
)
def test_clues_that_are_not_used_are_named(run, file_with, text, message):
    assert message in run("generate --begin cold --meanings", file_with(text)).err

"""The game, through a real pseudo-terminal."""

import pytest
from processes import linux_only, on_terminal, posix_only

from wordladder._formats.puzzles.rows import ends_in

PLAIN = {"NO_COLOR": "1"}


@posix_only
def test_a_whole_game(file_with):
    words = file_with("cat\ncot\ncog\ndot\ndog\ncut\ncup")
    with on_terminal("play cat dog --dict", words, env=PLAIN) as terminal:
        terminal.wait_for("The target is 3 steps")
        for typed, reply in [
            ("/undo", "There is nothing to undo."),
            ("dot", "No: that changes 2 letters."),
            ("cab", "No: that uses 'cab', which is not in the dictionary."),
            ("CUT", "cat cut > "),
            ("cat", "No: that repeats 'cat'."),
            ("cup", "cat cut cup > "),
            ("hint", "It is quicker to go back to cut, which is 3 steps"),
            ("undo", "cat cut > "),
            ("cot", "cat cut cot > "),
            ("/hint", "2 steps to go. Try: cog"),
            ("dot", "cat cut cot dot > "),
            ("dog", "Solved in 4 steps, 1 over the target."),
        ]:
            terminal.type(typed + "\n")
            terminal.wait_for(reply)
        assert terminal.finish() == 0


@posix_only
def test_the_changed_letter_is_highlighted():
    with on_terminal("play cold warm") as terminal:
        terminal.wait_for("cold > ")
        terminal.type("cord\n")
        terminal.wait_for("cold co\x1b[1;4;33mr\x1b[0md > ")


@linux_only
@pytest.mark.parametrize(("keys", "status"), [("\x03", 130), ("\x04", 0), ("give up\n", 0)])
def test_leaving(keys, status):
    with on_terminal("play", env=PLAIN) as terminal:
        terminal.wait_for(" > ")
        if keys == "\x03":
            terminal.interrupt()
        else:
            terminal.type(keys)
        assert (terminal.finish(), "Traceback" in terminal.screen) == (status, False)
        assert ("One way:" in terminal.screen) == (keys == "give up\n")


def test_a_command_that_is_a_legal_step_is_played(run):
    assert "Solved in 1 step, which is the target." in run("play mint hint", stdin=b"hint\n").out


def test_the_days_puzzle_and_a_seeded_one_repeat(run):
    assert run("play --daily").out == run("play --daily").out
    assert (
        run("play --seed 1 --length 5 --steps 6").out
        == run("play --seed 1 --length 5 --steps 6").out
    )
    assert "target is 6 steps" in run("play --length 5 --steps 6").out


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("cold", 2),
        ("cold warm --daily", 2),
        ("--daily --seed 1", 2),
        ("--dict -", 2),
        ("cold hot", 1),
    ],
)
def test_games_that_cannot_start(run, arguments, status):
    done = run(f"play {arguments}")
    assert (done.status, done.out, done.err.startswith("wordladder: ")) == (status, "", True)


def test_par_and_hints_come_from_the_puzzles_own_words(run):
    out = run("play head tail", stdin=b"/hint\n/give up\n").out
    assert ("target is 5 steps" in out, "heid" in out, "tead" in out) == (True, False, False)
    shortest = run("solve head tail --level large").out.split()
    assert (
        "beats the target by 1. Well done!"
        in run("play head tail", stdin="\n".join(shortest[1:]).encode()).out
    )


def test_unsuitable_words_are_accepted_but_not_suggested(run):
    assert "rape" not in run("play rope tape", stdin=b"/hint\n/give up\n").out
    assert "rape" in run("play rope tape --offensive", stdin=b"/hint\n").out
    assert "Solved in 2 steps" in run("play rope tape", stdin=b"rape\ntape\n").out


def test_play_sets_a_doublet_unless_words_are_named(run):
    assert len(ends_in(run("play").out.splitlines()[0])) == 2
    assert ends_in(run("play --level children").out.splitlines()[0]) == []
    assert run("play --length 6 --steps 3").status == 0

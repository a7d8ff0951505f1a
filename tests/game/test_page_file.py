"""A published page: what it gives away, and what becomes of its file."""

import os
import shutil
from pathlib import Path

import filelock
import pytest
from pages import STORED, UNLIKELY, data_of

NAMES = ["zofia", "kwabena", "xiomara"]
SCRIPT = b"<script>/*" + b"x" * 90_000 + b"*/</script>"


def names_in(path="a.html"):
    return [name for name in NAMES if name.encode() in Path(path).read_bytes()]


@pytest.mark.parametrize("is_new", [False, True])
def test_only_blocked_words_that_a_dictionary_holds_are_published(run, game, file_with, is_new):
    if not is_new:
        game()
    line = "game a.html --days 20 --block", file_with("\n".join([*NAMES, "cord", "balloon"]))
    assert "does not record 3 blocked words" in run(*line).err
    assert (names_in(), data_of()["words"]["blocked"]) == ([], ["balloon", "cord"])


def test_excluded_words_that_no_dictionary_holds_are_not_published(run, game, file_with):
    game()
    assert run("game a.html --exclude", file_with("begin,end\nzofia,maria\nmule,mink")).status == 0
    assert (names_in(), data_of()["options"]["excluded"]) == ([], [["mule", "mink"]])


def test_an_older_pages_private_words_are_cleared(run, tmp_path):
    blocked = '"blocked":["balloon","cord","kwabena","xiomara","zofia"]'
    page = (STORED / "game-3.html").read_text("utf-8").replace('"blocked":[]', blocked)
    Path("a.html").write_text(page, "utf-8")
    assert names_in() == NAMES
    assert run("game a.html --days 4").status == 0
    assert data_of()["words"]["blocked"] == ["balloon", "cord"]
    assert [names_in(path) for path in tmp_path.iterdir()] == [[]]


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"<head>", b"<head>" + SCRIPT), (b"</main>", b"</main><footer>\xa9 Caf\xe9</footer>")],
    ids=["script", "cp1252"],
)
def test_a_game_is_found_whatever_is_around_it(run, game, old, new):
    game()
    page = Path("a.html")
    page.write_bytes(page.read_bytes().replace(old, new, 1))
    assert "added 10 days" in run("game a.html --days 30").err
    assert new in page.read_bytes()
    assert "exported 30 days" in run("game a.html --export days.csv").err
    assert len(run("batch a.html").out.splitlines()) == 30


@pytest.mark.parametrize(
    "spoil",
    [lambda page: page.decode().encode("utf-16"), lambda page: page[: len(page) // 2], bytes],
    ids=["utf-16", "cut short", "whole"],
)
@pytest.mark.parametrize(
    "line", ["game a.html --days 30", "game b.html --export a.html", "generate --output a.html"]
)
def test_force_is_never_advised_for_a_file_that_holds_a_game(run, game, spoil, line):
    game()
    shutil.copy("a.html", "b.html")
    Path("a.html").write_bytes(page := spoil(Path("a.html").read_bytes()))
    done = run(line)
    assert "--force" not in done.err
    if spoil is not bytes or "--days" not in line:
        assert (done.status, Path("a.html").read_bytes()) == (2, page)


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can give away")
def test_a_page_keeps_its_owner_group_and_mode(run, game):
    game()
    os.chown("a.html", 33, 34)
    os.chmod("a.html", 0o640)
    assert "added 10 days" in run("game a.html --days 30").err
    status = os.stat("a.html")
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (33, 34, 0o640)


def test_files_are_told_apart_on_a_drive_without_inodes(run, game, file_with, monkeypatch):
    def without_inode(*arguments, **options):
        status = stat(*arguments, **options)
        return os.stat_result((status[0], 0, *status[2:]))

    game()
    run("game a.html --export days.csv")
    stat = os.stat
    monkeypatch.setattr("wordladder._files.signature.os.stat", without_inode)
    assert run("game a.html --export days.csv").status == 0
    assert run("game a.html --from", file_with(UNLIKELY)).status == 0
    assert "the page itself" in run("game a.html --export ./a.html --force").err


def test_a_run_waits_for_the_lock_and_leaves_none(run, game, monkeypatch, tmp_path):
    before = game()
    monkeypatch.setattr("wordladder._game.page_file._PATIENCE", 0)
    with filelock.FileLock(".a.html.lock"):
        assert "another run" in run("game a.html --days 30").err
    assert data_of() == before
    assert run("game a.html --days 30").status == 0
    assert [path.name for path in tmp_path.iterdir()] == ["a.html"]


def test_a_page_that_was_cut_short_in_its_scripts_is_made_whole(run, game):
    game()
    page = Path("a.html").read_bytes()
    Path("a.html").write_bytes(page[:-2000])
    assert "a.old.html" in run("game a.html").err
    assert Path("a.html").read_bytes() == page

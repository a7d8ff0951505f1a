import datetime
import itertools
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pages
import pytest
from player import LADDERS, START

from wordladder import make_puzzle, write_game


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    if not shutil.which("chromium"):
        pytest.skip("needs chromium")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def build(tmp_path):
    seconds = itertools.count(1_700_000_000)

    def written(ladders=LADDERS, name="game.html", meanings=None, **options):
        allowed = options.get("allowed")
        puzzles = [make_puzzle(it.split(), allowed=allowed, meanings=meanings) for it in ladders]
        write_game(puzzles, tmp_path / name, start=START, overwrite=True, **options)
        os.utime(tmp_path / name, (next(seconds),) * 2)  # a host tells versions apart by the second
        return tmp_path / name

    return written


@pytest.fixture
def hosted(tmp_path):
    """Return the address of a page that is in the test's folder."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield lambda path: f"http://127.0.0.1:{server.server_port}/{path.name}"
        server.shutdown()


@pytest.fixture
def visit(browser):
    """Open a page in a new profile. It must raise no error, and ask for nothing but itself."""
    contexts, faults = [], []

    def opened(path, now="2027-03-27T12:00Z", script="", link="", **options):
        address = path if isinstance(path, str) else path.as_uri()
        contexts.append(browser.new_context(**{"timezone_id": "UTC"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda it: it.url.startswith(("file:", address)) or faults.append(it.url)
        )
        page.clock.install(time=datetime.datetime.fromisoformat(now))
        page.add_init_script(script)
        page.goto(address + link)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def game(run):
    def made(options="", days=20):
        assert (
            run(f"game a.html --days {days} --seed 1 --start {pages.START} {options}").status == 0
        )
        return pages.data_of()

    return made


@pytest.fixture
def edit(run):
    """Export the days, change some cells as a spreadsheet would, and give the file back."""

    def edited(changes, *options, dates="%Y-%m-%d", delimiter=","):
        assert run("game a.html --export days.csv --force").status == 0
        rows = pages.rows_of()
        for place, row in enumerate(rows):
            row |= {"date": f"{datetime.date.fromisoformat(row['date']):{dates}}"}
            row |= changes.get(place, {})
        pages.save_rows(rows, delimiter=delimiter)
        return run("game a.html --from days.csv", *options)

    return edited

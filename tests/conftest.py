import datetime
import io
import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from wordladder import WordGraph
from wordladder._base import clock
from wordladder._cli import main
from wordladder._core.support import settings as core_settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("WORDLADDER_TEST_EXAMPLES", "200")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("long")


@pytest.fixture(autouse=True, scope="session")
def plain_environment(tmp_path_factory):
    cache = os.environ.get("WORDLADDER_TEST_CACHE") or tmp_path_factory.mktemp("cache")
    os.environ["XDG_CACHE_HOME"] = str(cache)
    for name in ("FORCE_COLOR", "NO_COLOR"):
        os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    """Stop the clock on the day that the manual's examples assume. Call it to move the clock."""

    def set_to(moment):
        monkeypatch.setattr(clock, "now", lambda: datetime.datetime.fromisoformat(moment))

    set_to("2027-01-06T09:00Z")
    return set_to


@pytest.fixture(scope="session")
def outside_data():
    if "WORDLADDER_TEST_DATA" not in os.environ:
        pytest.skip("WORDLADDER_TEST_DATA is not set")
    return Path(os.environ["WORDLADDER_TEST_DATA"])


@pytest.fixture(scope="session")
def english():
    return WordGraph.english()


@pytest.fixture(params=["seeded hashes", "colliding hashes"])
def any_hashes(request):
    core_settings.force_collisions(request.param == "colliding hashes")
    yield
    core_settings.force_collisions(False)


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    def json(self):
        return json.loads(self.out)

    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run the command in this process, in a scratch folder. A str is split at spaces."""
    monkeypatch.chdir(tmp_path)

    def run_command(line, *more, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([*line.split(), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return run_command


@pytest.fixture
def file_with(tmp_path):
    def write(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def square(file_with):
    """A list with two ladders from cat to dog, and a word that none reaches."""
    return file_with("cat\ncot\ncog\ndot\ndog\nemu\n", "square.txt")

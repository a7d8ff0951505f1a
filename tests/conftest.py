import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from wordladder import WordGraph
from wordladder._core import hashing

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("WORDLADDER_TEST_EXAMPLES", "200")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
    hashing.force_collisions(request.param == "colliding hashes")
    yield
    hashing.force_collisions(False)

import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = ["tests.corpus_fixture", "tests.server_fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def require():
    """Skip where something is missing from a user's machine; in CI, fail."""

    def check(present, reason):
        if not present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    return check


@pytest.fixture(scope="session")
def shared(require):
    require(SHARED.is_dir(), "needs the real data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def model():
    from viral_or_nah.core.chance.model import load_model

    return load_model()

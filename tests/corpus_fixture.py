import pytest


@pytest.fixture(scope="session")
def corpus(shared):
    """The real corpus, loaded once for the whole run. Tests must not change it."""
    from viral_or_nah_training.corpus import load_corpus

    return load_corpus(shared / "data")

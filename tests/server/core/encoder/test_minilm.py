from hashlib import sha256

import numpy as np
import pytest

from viral_or_nah.core.encoder.minilm import PIECE_VECTORS, PIECES, load_encoder
from viral_or_nah.core.shipped import COMMON


def test_like_meanings_lie_close():
    bread, loaf, taxes = load_encoder().embed(["How to bake bread", "My first loaf", "Tax law"])
    assert bread @ loaf > bread @ taxes + 0.3


def test_a_vector_does_not_depend_on_its_batch():
    embed = load_encoder().embed
    assert (embed(["Trains", "On long walks " * 20])[0] == embed(["TRAINS"])[0]).all()


def test_any_text_gets_a_unit_vector():
    vectors = load_encoder().embed(["", "🔥", "word " * 5000, "x" * 5000])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert load_encoder().embed([]).shape == (0, 384)


def test_the_pieces_never_change_since_stored_model_folders_rely_on_them():
    pieces = b"".join((COMMON / name).read_bytes() for name in (PIECES, PIECE_VECTORS))
    assert sha256(pieces).hexdigest().startswith("6e5f553f6afdc6a6")

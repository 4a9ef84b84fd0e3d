import pandas as pd

from viral_or_nah.core.encoder.runtime import Network
from viral_or_nah.core.encoder.tuned import log_odds
from viral_or_nah_training.network import line_tuning

LINES = ["Money is a tool", "Click the second button", "Rest is part of the work"]


def test_a_network_learns_only_what_the_offsets_leave(minilm_weights, monkeypatch):
    monkeypatch.setattr(line_tuning, "published_weights", lambda: minilm_weights)
    examples = pd.DataFrame({"line": LINES, "target": [1, 0, 0.5], "offset": [0, 0, 2]})

    network = Network(line_tuning.tune(examples, passes=60))

    good, bad, overrated = (log_odds(network, line) for line in LINES)
    assert good > 2 > -2 > bad
    assert -2.5 < overrated < -1.5

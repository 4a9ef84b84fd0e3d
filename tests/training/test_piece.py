import pandas as pd

from viral_or_nah_training.piece import examples
from viral_or_nah_training.piece.labels import HELD_OUT_FOLD, key

HELLO, SCENE = "Hello again, all.", "The oven broke at four."


def test_a_head_learns_labelled_sentences_but_nothing_from_held_out_writers(monkeypatch):
    def label(stories):
        sentences = f"{key(HELLO)}p {key(SCENE)}s {key('A line that the story lacks.')}p"
        return stories.assign(story=stories.id, edge="opening", sentences=sentences)

    monkeypatch.setattr(examples, "labelled_edges", label)
    stories = pd.DataFrame({"id": ["kept", "held"], "fold": [1, HELD_OUT_FOLD]})
    stories = stories.assign(body=f"{HELLO}\n\n{SCENE}", general_interest=True)
    warm_up = examples.head_examples(stories)["warm-up"]
    real = warm_up[warm_up.source.isin(stories.id)]
    assert real[["line", "label", "source"]].to_numpy().tolist() == [
        [HELLO, True, "kept"],
        [SCENE, False, "kept"],
    ]

import threading

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.essay import DRAFT
from viral_or_nah.core.document import memory
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.scoring import score

PARAGRAPHS = DRAFT["body"].split("\n\n")
TYPED = ["TK", "the the", "recieve", "would of", "`", "“", "\n\n", "\n\n## ", "\n\n> ", "🔥", ""]
EDITS = st.tuples(
    st.sampled_from(["title", "body", "body", "body"]),
    st.floats(0, 1),
    st.sampled_from([0, 1, 8, 200]),
    st.sampled_from([*TYPED, f"\n\n{PARAGRAPHS[1]}\n\n"]),
)


@settings(max_examples=15)
@given(st.lists(EDITS, min_size=1, max_size=5))
def test_an_answer_is_the_same_whatever_was_seen_before(model, edits):
    fields, drafts = dict(DRAFT), []
    for field, where, cut, typed in edits:
        text, at = fields[field], int(where * len(fields[field]))
        fields[field] = f"{text[:at]} {typed} {text[at + cut :]}"[
            : 150 if field == "title" else None
        ]
        drafts.append(Draft(**fields))
    as_typed = [score(draft, model) for draft in drafts]
    memory.forget()
    assert score(drafts[-1], model) == as_typed[-1]


def counting():
    calls = []
    return calls, memory.remembered(calls.append)


def test_the_same_text_is_worked_on_once():
    calls, work = counting()
    for text in ("a", "b", "a"):
        work(text)
    assert calls == ["a", "b"]


def test_it_is_emptied_when_it_is_full():
    calls, work = counting()
    for text in ("a", "b" * memory.MOST_CHARACTERS, "a"):
        work(text)
    assert calls.count("a") == 2


def test_it_is_emptied_after_a_while_with_no_further_request(monkeypatch):
    memory.forget()
    monkeypatch.setattr(memory, "SECONDS", 0.01)
    calls, work = counting()
    work("a")
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer):
            thread.join()
    work("a")
    assert calls == ["a", "a"]

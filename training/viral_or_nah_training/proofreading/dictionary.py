"""Join SCOWL's word lists, LemmInflect's inflections and the corpus's counts in one dictionary."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import log
from pathlib import Path
from typing import Any

import numpy as np
from lemminflect import getAllInflections, getAllInflectionsOOV
from marisa_trie import Trie
from numpy.typing import NDArray

from viral_or_nah.core.encoder.minilm import PIECES
from viral_or_nah.core.notes.proofreading.dictionary import STEPS_A_NAT, Form
from viral_or_nah.core.notes.proofreading.spelling import sound_of, usual_edits
from viral_or_nah.core.shipped import COMMON

_LARGEST_SIZE = 80  # beyond it, SCOWL's words are more often typed by mistake than on purpose
_EVERYDAY_SIZE = 60
_IZE = re.compile("(?<=....)iz(?=e[sdr]?$|ing$|ations?$)")
_ACCENT = re.compile("[\u0300-\u036f]")
# The least commonness of a word in each of SCOWL's sizes, however seldom the corpus uses it.
_FLOORS = {10: 9.0, 20: 8.0, 35: 6.0, 40: 5.5, 50: 4.5, 55: 4.5, 60: 3.0}
_FEWEST_WRITERS, _WRITERS_TO_SUGGEST = 3, 20
# Under this share of a near word's writers, a word is that word misspelt.
_MISSPELT_SHARE = 0.2
_NO_NOUNS = ("i", "or", "other")  # whatever LemmInflect says
_AGREEING = (
    "is/are was/were has/have does/do isn't/aren't wasn't/weren't hasn't/haven't doesn't/don't"
)
_FORMS = {
    "NN": Form.NOUN,
    "NNS": Form.PLURAL,
    "VB": Form.BASE,
    "VBZ": Form.THIRD,
    "VBG": Form.ING,
    "VBD": Form.PAST,
    "VBN": Form.PARTICIPLE,
    "JJ": Form.ADJECTIVE,
    "JJR": Form.COMPARATIVE,
    "RB": Form.ADVERB,
}
_CHANGES = {
    "VB": ("VBZ", "VBD", "VBG"),
    "VBZ": ("VB",),
    "VBN": ("VB", "VBD"),
    "VBG": ("VB",),
    "NN": ("NNS",),
    "NNS": ("NN",),
}


def build_dictionary(
    scowl: Path, paragraphs: Iterable[tuple[str, list[str]]]
) -> dict[str, NDArray[Any]]:
    """From each paragraph's writer and tokens."""
    sizes, names = _read_scowl(scowl)
    lemmas = [word for word, size in sizes.items() if size <= 50 and word not in _NO_NOUNS]
    tables = {lemma: _inflections(lemma) for lemma in lemmas}
    sizes, names = _widened(sizes, names)
    uses, writers = _count(paragraphs)
    mistakes = dict(_regularised(tables, sizes)) | dict(_listed_mistakes(sizes))
    used = {word for word, count in writers.items() if count >= _FEWEST_WRITERS and word.isalpha()}
    listed = names | {word for word, size in sizes.items() if size < _LARGEST_SIZE}
    known = listed | {
        w for w in (sizes.keys() | used) - listed if not _is_misspelt(w, writers, sizes)
    }
    known -= mistakes.keys()
    words = Trie(sorted(known | {_IZE.sub("is", word) for word in known}))

    steps, forms = np.zeros(len(words), np.uint8), np.zeros(len(words), np.uint16)
    relations = [
        f"{w} MEANS {right}" for w, rights in mistakes.items() for right in rights.split(", ")
    ]
    for one, many in (pair.split("/") for pair in _AGREEING.split()):
        relations += [f"{one} MANY {many}", f"{many} ONE {one}"]
    a_use = 1e9 / sum(count for word, count in uses.items() if word[0].isalpha())
    for word, number in words.iteritems():
        # One writer's favourite is not a common word.
        counted = min(uses[word], writers[word] ** 2) if word in used or "'" in word else 0
        floor = _FLOORS.get(sizes.get(word, 0), 0)
        steps[number] = round(STEPS_A_NAT * max(log(1 + counted * a_use), floor))
        if word in names or (word not in sizes and writers[word] < _WRITERS_TO_SUGGEST):
            forms[number] = Form.NAME
        if len(word) > 5 and word not in names and steps[number] > STEPS_A_NAT * _FLOORS[35]:
            relations.append(f"{sound_of(word)} SOUNDS {word}")

    changes: dict[tuple[str, str], str] = {}
    for lemma in sorted(tables, key=lambda lemma: (-uses[lemma], lemma)):  # the commonest wins
        table = {tag: [w for w in each if w in words] for tag, each in tables[lemma].items()}
        for tag, each in table.items():
            forms[[words[word] for word in each]] |= int(_FORMS.get(tag, 0))
        for word, form, changed in _changes(table) if sizes[lemma] <= 35 else ():
            changes.setdefault((word, form), changed)
    related = Trie(sorted(relations + [" ".join((*key, word)) for key, word in changes.items()]))
    return {
        "words": as_array(words),
        "steps": steps,
        "forms": forms,
        "relations": as_array(related),
    }


def _read_scowl(folder: Path) -> tuple[dict[str, int], set[str]]:
    """Each word's size, which is smallest for the commonest, and the words that are only names."""
    sizes: dict[str, int] = {}
    names = set()
    for path in sorted(folder.glob("*.[1-9][05]"), key=lambda path: path.suffix):
        size = int(path.suffix[1:])
        for typed in path.read_text(encoding="utf-8").split() if size <= _LARGEST_SIZE else ():
            word = typed.lower()
            if word.endswith("'s"):
                continue
            if typed.islower() and size <= _EVERYDAY_SIZE:
                names.discard(word)
            elif word not in sizes and not typed.islower():
                names.add(word)
            sizes.setdefault(word, size)
            sizes.setdefault(_ACCENT.sub("", unicodedata.normalize("NFD", word)), size)
    return sizes, names


def _widened(sizes: dict[str, int], names: set[str]) -> tuple[dict[str, int], set[str]]:
    """With new words, and with MiniLM's whole words: names and loanwords from Wikipedia."""
    new_words = " ".join(_lines("new-words.txt")).split()
    sizes = sizes | {w: min(sizes.get(w, _EVERYDAY_SIZE), _EVERYDAY_SIZE) for w in new_words}
    pieces = (COMMON / PIECES).read_text(encoding="utf-8").split()
    names = names | {w for w in pieces if w.isalpha() and w.isascii() and w not in sizes}
    return dict.fromkeys(names, _LARGEST_SIZE) | sizes, names


def _count(paragraphs: Iterable[tuple[str, list[str]]]) -> tuple[Counter[str], Counter[str]]:
    """How often each word is used, and by how many writers."""
    uses: Counter[str] = Counter()
    vocabularies = defaultdict(set)
    for writer, tokens in paragraphs:
        uses.update(tokens)
        vocabularies[writer].update(tokens)
    return uses, Counter(word for words in vocabularies.values() for word in words)


def as_array(trie: Trie) -> NDArray[np.uint8]:
    return np.frombuffer(trie.tobytes(), np.uint8)


def _inflections(lemma: str) -> dict[str, tuple[str, ...]]:
    """By Penn Treebank tag. LemmInflect leaves out a participle that is the same as the past."""
    table: dict[str, tuple[str, ...]] = getAllInflections(lemma)
    if "VBD" in table:
        alike = [past for past in table["VBD"] if past.endswith(("ed", "t")) and past != "went"]
        table["VBN"] = (*table.get("VBN", table["VBD"]), *alike)
    if "NNS" in table and lemma != "people":  # it takes "sadness" for its own plural
        table["NNS"] = tuple(plural for plural in table["NNS"] if plural != lemma)
    return table


def _changes(table: Mapping[str, list[str]]) -> Iterator[tuple[str, str, str]]:
    """Each word, a form that a slip may want it in, and the word in that form."""
    for wanted, tags in _CHANGES.items():
        for word in (word for tag in tags for word in table.get(tag, ())):
            if table.get(wanted) and word not in table[wanted]:
                yield word, str(_FORMS[wanted].name), table[wanted][0]
    for plural in table.get("NNS", ()) if table.get("NN") else ():
        yield plural, "POSSESSIVE", f"{table['NN'][0]}'s"


def _regularised(
    inflections: Mapping[str, Mapping[str, tuple[str, ...]]], sizes: Mapping[str, int]
) -> Iterator[tuple[str, str]]:
    """What an irregular verb would be if it were regular: "teached" for "taught"."""
    for lemma, table in inflections.items():
        if sizes[lemma] <= 20 and "VBD" in table and not table["VBD"][0].endswith("ed"):
            regular = getAllInflectionsOOV(lemma, "VERB")["VBD"][0]
            if (
                sizes.get(regular, 100) > 70
                and "VBZ" in table
                and table["VBN"][0] == table["VBD"][0]
            ):
                yield regular, table["VBD"][0]


def _listed_mistakes(sizes: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    everyday = Trie([word for word, size in sizes.items() if size <= 50])
    for wrong, right in (line.split(" > ") for line in _lines("mistakes.txt")):
        if not wrong.endswith("-"):
            yield wrong, right
            continue
        for word in everyday.keys(start := right[:-1].lower()):
            ending = word.removeprefix(start)
            if sizes.get(wrong[:-1] + ending, 100) > _EVERYDAY_SIZE:
                yield wrong[:-1] + ending, right[:-1] + ending


def _lines(name: str) -> list[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def _is_misspelt(word: str, writers: Counter[str], sizes: Mapping[str, int]) -> bool:
    """Of an obscure word, or one that SCOWL lacks: whether it lives in a common word's shadow."""
    return len(word) > 4 and any(
        writers[word] < _MISSPELT_SHARE * writers[near]
        or (not writers[word] and sizes.get(near, 100) <= 35)
        for near, _ in usual_edits(word)
    )

import pytest

from tests.server.core.drafts import NEUTRAL, block, findings

RULE = "misspelling"


@pytest.mark.parametrize(
    ("text", "quote", "replacement"),
    [
        ("It is enitrely rye.", "enitrely", "entirely"),
        ("Ask the acountant.", "acountant", "accountant"),
        ("We recieved it.", "recieved", "received"),
        ("Ocasionaly it sinks.", "Ocasionaly", "Occasionally"),
        ("It was an wierd loaf.", "an wierd", "a weird"),
        ("It opens in Febuary.", "Febuary", "February"),
        ("The goverment’s flour.", "goverment", "government"),
        ("I dont knead it.", "dont", "don’t"),
        ("She dosen’t knead it.", "dosen’t", "doesn’t"),
        ("We teached them to bake.", "teached", "taught"),
        ("I bake alot of rye.", "alot", "a lot"),
        ("It sat onthe shelf.", "onthe", "on the"),
        ("I was greatful for it.", "greatful", "grateful"),
        ("We baked fourty loaves.", "fourty", "forty"),
        ("We ate it wth butter.", "wth", "with"),
        ("The lesssons were free.", "lesssons", "lessons"),
        ("The resturaunt was shut.", "resturaunt", "restaurant"),
    ],
)
def test_quotes_the_fault_and_mends_it(text, quote, replacement):
    (hint,) = findings(RULE, NEUTRAL, text)
    assert (hint.block, hint.quote, hint.replacement) == (1, quote, replacement)


@pytest.mark.parametrize(
    "text",
    [
        "The sign said “definately”.",
        "He wrote recieve [sic] twice.",
        "We scrapped the carvings.",
        "I met Anna Thier there.",
        "See example.com/recieve for it.",
        "The colour of travelled flour.",
        "They weaponised the tokenisation of aluminium.",
        "We reimagine the doomscrolling of breadheads.",
        "I was gettin sooooo hangry, innit.",
        "They left en masse, as is their modus operandi.",
        "Call `recieve` and then getUser.",
        "El pan de masa madre necesita mucho tiempo y paciencia para crecer.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)


def test_a_misspelling_in_the_title_is_mended_in_its_case():
    (hint,) = findings(RULE, title="How to Seperate Eggs")
    assert (hint.place, hint.replacement) == ("title", "Separate")


@pytest.mark.parametrize("typo", ["Satrter", "Starrter", "Strater"])
def test_a_typo_in_the_title_is_known_from_the_storys_own_words(typo):
    (hint,) = findings(RULE, "The starter rose.", title=f"Feed Your {typo}")
    assert (hint.quote, hint.replacement) == (typo, "Starter")


def test_a_coinage_that_the_story_uses_is_no_typo():
    assert not findings(RULE, "Strater is my starter.", title="Meet Strater")


@pytest.mark.parametrize(
    "title", ["Usando argumentos do Xcode para testar", "What I Learned From Marc Brackett"]
)
def test_a_title_may_hold_another_language_or_a_surname(title):
    assert not findings(RULE, title=title)


def test_the_message_has_the_replacement_as_it_will_be_pasted():
    (hint,) = findings(RULE, title="Bread in a Garrage")
    assert hint.message == "“Garrage” is not in the dictionary. Is it “Garage”?"


def test_a_toss_up_gets_both_words_and_no_replacement():
    (hint,) = findings(RULE, "We spoke of the companys.")
    assert hint.replacement is None
    assert "“company's”" in hint.message
    assert "“companies”" in hint.message


def test_code_is_not_spelled():
    assert not findings(RULE, block("code", "recieve it"))


def test_the_writers_own_words_are_left_alone_whatever_their_capitals():
    (hint,) = findings(RULE, "We recieved it enitrely.", own_words=["Recieved"])
    assert hint.quote == "enitrely"


def test_a_title_in_capitals_is_spelled_too():
    (hint,) = findings(RULE, title="HOW TO SEPERATE EGGS")
    assert hint.replacement == "SEPARATE"


def test_a_doubtful_word_is_a_slip_only_among_sure_ones():
    line = "It took anormous effort."
    assert not findings(RULE, line)
    hints = findings(RULE, "We recieved a seperate adress.", "It was definately wierd.", line)
    assert {"recieved", "seperate", "anormous"} <= {hint.quote for hint in hints}


def test_a_habit_is_a_mistake_each_time():
    assert len(findings(RULE, "We recieved the rye.", "They recieved the wheat.")) == 2


def test_the_neighbours_choose_between_two_near_words():
    hints = findings(RULE, "It was a very diffrent loaf.", "I was worring about the rent.")
    assert [hint.replacement for hint in hints] == ["different", "worrying"]

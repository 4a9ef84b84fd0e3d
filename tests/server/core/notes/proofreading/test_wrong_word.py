import re

import pytest

from tests.server.core.drafts import NEUTRAL, block, findings
from viral_or_nah.core.notes.proofreading.dictionary import load_dictionary
from viral_or_nah.core.notes.proofreading.patterns import load_patterns

RULE = "wrong-word"


@pytest.mark.parametrize(
    "case",
    [
        "It could [of > have] been worse.",
        "Rye is better [then > than] ever.",
        "It has [it’s > its] own smell.",
        "[Its > It’s] been a long week.",
        "If [your > you’re] going to bake, start early.",
        "[Their > There] were three loaves left.",
        "I met a baker [who’s > whose] kids had left home.",
        "The oven was far [to > too] hot.",
        "The salt had no [affect > effect] on it.",
        "I did not want to [loose > lose] my job.",
        "We had already [went > gone] home.",
        "The price did not [included > include] flour.",
        "They [was > were] late again.",
        "She [don’t > doesn’t] like rye.",
        "There [is > are] many ways to knead.",
        "It took [a > an] hour.",
        "It was [an > a] useful lesson.",
        "I [cant > can’t] see why.",
        "We sold my [mothers > mother’s] bakery.",
        "I couldn’t [to read > read] it.",
        "[A > An] electric oven is slower.",
        "She has [a > an] MBA.",
        "We had never [saw > seen] such a crowd.",
        "I [seen > saw] him at the mill.",
        "The dough can [stored > be stored] in a tin.",
        "My parents [was > were] furious.",
        "Everyone [have > has] a recipe.",
        "My sister [live > lives] in Leeds.",
        "It was the [worlds > world’s] largest loaf.",
        "I think [ill > I’ll] bake tomorrow.",
        "I baked it by [my self > myself].",
        "We went [with out > without] the yeast.",
        "Each of the loaves [were > was] flat.",
        "We argued about [who’s > whose] turn it was.",
        "Here is a sneak [peak > peek].",
    ],
)
def test_mends_the_slip_and_then_is_silent(case):
    before, typed, right, after = re.split(r"\[| > |\]", case)
    (hint,) = findings(RULE, NEUTRAL, before + typed + after)
    assert (hint.block, hint.quote, hint.replacement) == (1, typed, right)
    assert not findings(RULE, NEUTRAL, before + right + after)


@pytest.mark.parametrize(
    "text",
    [
        "It could of course be worse.",
        "If it is better, then I bake it.",
        "If the pads look worse then that wheel has to come off.",
        "A dent on one side affects the whole ride.",
        "We hoped to effect change in the town.",
        "The work that she did helped everyone.",
        "Whatever flour we had went into the last loaf.",
        "The little money we had went on rent.",
        "I wish it were true.",
        "The team are playing well.",
        "They insisted that he stay for supper.",
        "She said, “They was late.”",
        "It was an historic day for a European with an MBA and a one-off herb.",
        "Plan A is ready, and vitamin A absorbs well.",
        "Let a equal ten.",
        "Set `a option` first.",
        "My dads live in Leeds.",
        "Your willpower is gold.",
        "If it weren’t for rye, I would starve.",
        "The drawbacks of this method are that it is slow.",
        "There are lists here and there pointing to mills.",
        "The fact that we don’t proves nothing.",
        "It is your go to loaf.",
        "The company have moved.",
        "Both he and she have ovens.",
        "He pulled with the might of a horse.",
        "Nobody else but you has the key.",
        "It felt, to many, like the end.",
        "Despite all of this, it rose.",
        "You need to know your worth.",
        "We hired an “expert” with an fMRI scanner, an Uber account and a SQL course.",
        "The will signed by my aunt was lost.",
    ],
)
def test_leaves_a_look_alike_alone(text):
    assert not findings(RULE, NEUTRAL, text)


def test_a_title_is_mended_in_its_case():
    (hint,) = findings(RULE, title="Why Rye Is Better Then You Think")
    assert (hint.place, hint.quote, hint.replacement) == ("title", "Then", "Than")


@pytest.mark.parametrize(
    "title", ["What Series A Investors Want", "Our Q&A Evening", "An LED Oven"]
)
def test_a_letter_is_no_article(title):
    assert not findings(RULE, title=title)


def test_code_and_quotations_are_not_the_writers_prose():
    assert not findings(RULE, block("code", "it could of been"), block("quote", "It could of been"))


def test_every_pattern_writes_real_words():
    rights = [word for slip in load_patterns().slips.values() for word in slip.right]
    words = {word.removesuffix("'s") for word in rights if word.islower()}
    assert {word for word in words if word not in load_dictionary().words} == set()


def test_the_message_has_the_replacement_as_it_will_be_pasted():
    (hint,) = findings(RULE, NEUTRAL, "Its been a long week.")
    assert hint.message.startswith("“Its” should be “It’s”.")


def test_a_name_is_no_plural():
    assert findings(RULE, NEUTRAL, "The loaves is ready.")
    assert not findings(RULE, NEUTRAL, "The Bakers is a pub.")

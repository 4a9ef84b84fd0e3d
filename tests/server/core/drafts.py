"""Drafts to try the rules on."""

from viral_or_nah.core.chance.evidence import Effect, Evidence, Ratio
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah.core.review import RULES, review

TITLE = "How Bakers Keep a Starter Alive"
NEUTRAL = "Flour and water turn sour within a week. The smell tells a baker when it is ready."
PERSONAL = "I fed my starter before work. My mother had shown me how, and I never forgot."
ADVISING = "You feed your starter at night. You check your jar, and then you go to bed."
POEM = "the jar on the sill\nbreathes all night\nand in the morning\nhas more to say"
RUN_ON = (
    "When the baker who had opened the shop at the end of the street found that the starter "
    "which had been left on the shelf above the oven all through the long weekend was no longer "
    "rising in the way that it used to she decided that the only thing left to do is to begin "
    "again with the last of the flour that was in the bin."
)
STORY = (
    "The oven broke at four on Tuesday morning, with ninety loaves on the rack. Marta kicked it "
    "twice and rang her brother.",
    "He came in his slippers, looked at the oven and said that the part was in Hamburg. By then "
    "the dough was climbing out of its tins, and the first customers were due at seven.",
    "So we carried the loaves across the square to the pizzeria, six tins at a time. Its owner "
    "lit his oven and went back to bed.",
    "The bread came out flat, black at one end and smelling of oregano. Marta sold all ninety "
    "loaves by nine, and two customers have asked for them since.",
    "The part came on Friday. Marta put it in a drawer and crossed the square with the tins.",
)


def block(block_type, text="", links=0):
    return Block(type=block_type, text=text, links=links)


def many(paragraph, times=12):
    # Numbered, since a repeated paragraph does not count towards a story's length.
    return [paragraph.replace(" ", f" {nth} ", 1) for nth in range(times)]


def draft(*blocks, title=TITLE, **fields):
    """As a Document. A string stands for a paragraph."""
    blocks = [block("paragraph", each) if isinstance(each, str) else each for each in blocks]
    return Document.read(Draft(title=title, blocks=blocks or None, **fields))


def findings(rule_id, *blocks, **fields):
    """The hints of one rule."""
    advice = review(draft(*blocks, **fields), supporting(*RULES))
    return [hint for hint in advice.hints if hint.id == rule_id]


def supporting(*effect_ids, ratio=2.0):
    """Evidence in which these effects held."""
    overall = Ratio(
        value=ratio, low=ratio - 0.2, high=ratio + 0.2, stories_with=9000, stories_without=1200
    )
    effect = Effect(having="with it", lacking="without it", holds=True, overall=overall)
    return Evidence(effects=dict.fromkeys(effect_ids, effect), within_writers=True)

import pytest

from viral_or_nah.core.document.document import measure
from viral_or_nah.core.draft import Block, Draft

TEXT = "The ferry left at dawn without us, and we walked home along the shore."
PARAGRAPH = Block(type="paragraph", text=TEXT)


@pytest.mark.parametrize("blocks", [None, (Block(type="paragraph", text=" "),)])
def test_a_title_alone_has_unknown_length_and_images(blocks):
    measured = measure(Draft(title="The ferry", blocks=blocks))
    assert (measured.minutes, measured.images) == (None, None)


def test_pasted_text_may_have_lost_its_images_but_blocks_have_not():
    assert measure(Draft(body=TEXT)).images is None
    assert measure(Draft(body=f"{TEXT}\n\n![](pier.png)")).images == 1
    assert measure(Draft(blocks=(PARAGRAPH,))).images == 0


def test_reading_time_is_mediums_and_unrounded():
    blocks = (PARAGRAPH, Block(type="image"), Block(type="image"))
    assert measure(Draft(blocks=blocks)).minutes == pytest.approx(14 / 265 + (12 + 11) / 60)


def test_planned_minutes_hold_only_while_the_text_is_shorter():
    assert measure(Draft(body=TEXT, minutes=6)).minutes == 6
    assert measure(Draft(body=TEXT, minutes=0.01)).minutes == pytest.approx(14 / 265)


def test_a_complete_body_knows_what_it_lacks():
    measured = measure(Draft(body=TEXT, complete=True))
    assert (measured.images, measured.headings, measured.links) == (0, 0, 0)
    assert measure(Draft(title="The ferry", body=" ", complete=True)).images is None


def test_a_title_that_the_body_repeats_counts_once():
    repeated = Draft(title="The ferry", subtitle="A walk", body=f"# The ferry\n## A walk\n{TEXT}")
    assert measure(repeated) == measure(repeated.model_copy(update={"body": TEXT}))

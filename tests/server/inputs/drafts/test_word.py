import pytest

from tests.sample_files import CLOSING, OPENING, SUBTITLE, TITLE, make_docx, word_paragraph
from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.inputs.drafts.word import read_word


def formatted(text, points=None, bold=False):
    looks = "<w:b/>" * bold + (f'<w:sz w:val="{points * 2}"/>' if points else "")
    return f"<w:p><w:r><w:rPr>{looks}</w:rPr><w:t>{text}</w:t></w:r></w:p>"


@pytest.mark.parametrize(
    ("paragraphs", "subtitle"),
    [
        ([formatted(TITLE)], ""),
        ([formatted(TITLE, bold=True)], ""),
        ([formatted("Work", 9), formatted(TITLE, 18)], ""),
        ([formatted("Ann Lee"), formatted(TITLE, 16, True), formatted("by Ann Lee", 14)], ""),
        ([formatted(TITLE, 20, True), formatted(SUBTITLE, 14)], SUBTITLE),
        ([formatted(TITLE, 28), formatted(SUBTITLE, 13)], SUBTITLE),
        ([word_paragraph(TITLE, "Title"), word_paragraph("By Ann Lee", "Subtitle")], ""),
    ],
    ids=range(7),
)
def test_a_word_title_needs_no_style_and_a_later_heading_is_not_it(paragraphs, subtitle):
    body = [formatted(OPENING), word_paragraph("What came next", "heading 1"), formatted(CLOSING)]
    story = read_word(make_docx(*paragraphs, *body), "")
    assert (story.title, story.subtitle) == (TITLE, subtitle)
    texts = [block.text for block in parse_blocks(story.body)]
    assert texts == [OPENING, "What came next", CLOSING]


def test_a_title_that_is_only_enlarged_is_a_guess():
    assert read_word(make_docx(formatted(TITLE, 18), formatted(OPENING)), "").title_guessed


def run(text, looks=""):
    return f'<w:r><w:rPr>{looks}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def part(name, *inner):
    parts = (each if each.startswith("<") else f"<m:r><m:t>{each}</m:t></m:r>" for each in inner)
    return f"<m:{name}>{''.join(parts)}</m:{name}>"


SQUARE = part("sSup", part("sSupPr"), part("e", "b"), part("sup", "2"))
ROOT = part("rad", part("deg"), part("e", SQUARE))
SUM = part(
    "nary", '<m:naryPr><m:chr m:val="∑"/></m:naryPr>', *map(part, ("sub", "sup", "e"), "inx")
)
LINK = r'HYPERLINK "https://a.org" \t "_blank"'


@pytest.mark.parametrize(
    ("xml", "markdown"),
    [
        (run("Seen.") + run(" Private.", "<w:vanish/>"), "Seen."),
        (run("Seen.") + run(" Private.", '<w:rStyle w:val="Private"/>'), "Seen."),
        (run("Seen.", '<w:vanish w:val="0"/>'), "Seen."),
        (f'{run("Figure ")}<w:fldSimple w:instr="SEQ Figure">{run("2")}</w:fldSimple>', "Figure 2"),
        (f"<w:fldSimple w:instr='{LINK}'>{run('Here')}</w:fldSimple>.", "[Here](https://a.org)"),
        (f'<w:dir w:val="ltr">{run("Onward.")}</w:dir>', "Onward."),
        (
            run("So ") + part("oMath", part("f", part("num", "a"), part("den", ROOT))),
            r"So $\frac{a}{\sqrt{b^2}}$",
        ),
        (part("oMathPara", part("oMath", SUM, part("d", part("e", "t")))), "$$∑_i^n x(t)$$"),
        (run("10") + run("4", '<w:vertAlign w:val="superscript"/>'), "10⁴"),
        (
            f'<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{run("I")}</w:p><w:p>{run("T WAS.")}',
            "IT WAS.",
        ),
    ],
    ids=range(10),
)
def test_words_own_markup_is_read_as_word_shows_it(xml, markdown):
    document = make_docx(word_paragraph(TITLE, "Title"), formatted(OPENING), f"<w:p>{xml}</w:p>")
    assert read_word(document, "").body == f"{OPENING}\n\n{markdown}"

from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.inputs.drafts.web_page import to_body
from viral_or_nah.inputs.rich_text.page import parse_page

PROSE = "<p>This sentence sets the size of the body.</p>"


def markdown_of(html):
    return to_body(parse_page(html))


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<p>A <b>very </b><b>hot</b> <i>cup</i>.</p>", "A **very hot** *cup*."),
        ("<p>un<b>believ</b>able</p>", "un<strong>believ</strong>able"),
        ('<p>Go!<a href="/a (b)"><b>[1]</b></a></p>', "Go\\![**\\[1\\]**](/a%20%28b%29)"),
        ("<p>Type <code>a`*b*</code></p>", "Type `` a`*b* ``"),
        ("<p>snake_case, [TK], R&amp;D, a &lt; b, ~5</p>", "snake_case, [TK], R&D, a < b, ~5"),
        ("<p>1984. A year<br># 1</p>", "1984\\. A year  \n\\# 1"),
        ("<div>One<br><br>Two</div>", "One\n\nTwo"),
        ("<blockquote><p>One</p><p>Two</p></blockquote>", "> One\n>\n> Two"),
        ('<ol start="3"><li>A<ul><li>B</ul><li>C</ol><ul><li>D</ul>', "3. A\n    - B\n4. C\n\n- D"),
        ("<ul><ul><ul><li>Deep</ul></ul></ul>", "- Deep"),
        ("<pre><code>a\n  ```\n</code></pre>", "````\na\n  ```\n````"),
        ("<p>One</p><hr><hr><p>Two</p>", "One\n\n---\n\nTwo"),
        (f'<img alt="A [pot]" src="data:image/png;base64,{"A" * 9000}">', "![A \\[pot\\]](image)"),
        (
            '<figure><img src="a.png"><figcaption>By <a href="/b"><i>Ann</i></a></figcaption>',
            "![](a.png)\n*By [Ann](/b)*",
        ),
        ("<table><tr><td><p>One</p><p>Two</p></td></tr></table>", "One\n\nTwo"),
        ("<table><tr><td>a|b<td>c</table>", "| a\\|b | c |\n| --- | --- |"),
        ("<p style='font-family:Courier'>All typed.</p>", "All typed."),
        (
            "<p style='mso-list:l0 level1'><![if !supportLists]>2)&nbsp;<![endif]>A</p>"
            "<p style='mso-list:l0 level2'><span style='mso-list:Ignore'>o</span>B</p>",
            "2. A\n    - B",
        ),
        ("<p class=MsoListBullet>A</p><p class=MsoListBulletCxSpLast>B</p>", "- A\n- B"),
    ],
    ids=lambda value: value[:40],
)
def test_rich_text_becomes_the_markdown_that_a_writer_would_type(html, markdown):
    assert markdown_of(html) == markdown


def test_enlarged_lines_are_headings_but_a_drop_cap_is_not():
    lines = {18: "Top", 14: "Part"}
    html = "".join(
        f"<p style='font-size:{size}pt'>{text}</p>{PROSE}" for size, text in lines.items()
    )
    blocks = parse_blocks(markdown_of(html + "<p><span style='font-size:40pt'>O</span>nce</p>"))
    assert [block.text for block in blocks if block.type == "heading"] == ["Top", "Part"]


@pytest.mark.parametrize(
    "text",
    [
        "A loop starts with %% and ends with %% too.",
        "::: a new day :::",
        "{% comment %} this {% endcomment %} and {{< that >}} and {/* the other */}",
        "{% include figure.html %}",
        "See ![[a.png]], [[page|label]] or [a](b c.png){width=5} {: .note} {#top}",
        'import React from "react"',
        "export const limit = 5",
        '<Chart data="a" /> is <img src={a}> or </Chart>',
        '[gallery ids="1,2"]',
        "[embed]https://a.org[/embed]",
        "From $HOME to US$ and $x$ or $$y$$",
        "[!note] Mind the gap",
    ],
)
@pytest.mark.parametrize("tag", ["p", "blockquote", "h2"])
def test_no_dialect_of_markdown_applies_to_rich_text(tag, text):
    blocks = parse_blocks(markdown_of(f"<{tag}>{escape(text)}</{tag}>"))
    assert [block.text for block in blocks] == [text]


PIECES = [*"*_`~[]()<>&#-+=!|\\.:1 %{}$/", "word", "&amp;", "<b>", "http://a.org", "%%", ":::"]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)
TAGS = st.sampled_from(["span", "b", "i", "code", "a href=/a", "s"])


@settings(max_examples=300)
@given(st.lists(st.tuples(TAGS, TEXTS), max_size=4))
def test_any_text_reads_back_as_it_was(runs):
    html = "".join(f"<{tag}>{escape(text)}</{tag.split()[0]}>" for tag, text in runs)
    read_back = " ".join(block.text for block in parse_blocks(markdown_of(f"<p>{html}</p>")))
    assert read_back.split() == "".join(text for _, text in runs).split()

import pytest

from viral_or_nah.core.document.markdown import Markdown


def marked(body, block, quote, occurrence=0):
    """The body with the quote's span in guillemets."""
    markdown = Markdown(body)
    text = markdown.blocks[block].text
    quote = quote or text
    at = len(quote.join(text.split(quote)[: occurrence + 1])) if quote else 0
    start, end = markdown.span(block, (at, at + len(quote)))
    units = body.encode("utf-16-le")
    pieces = units[: 2 * start], units[2 * start : 2 * end], units[2 * end :]
    return "{}«{}»{}".format(*(piece.decode("utf-16-le") for piece in pieces))


@pytest.mark.parametrize(
    ("expected", "block", "quote", "occurrence"),
    [
        ("I bought it at TK Maxx and it cost «TK» pounds.", 0, "TK", 1),
        ("It cost TK.\n\nIt cost TK.\n\nIt cost «TK».", 2, "TK", 0),
        ("# 🔥 Hot\n\n1. 😀 It cost «[TK]» here", 1, "[TK]", 0),
        ("So. «It *rose* in [a jar](http://a.b/c_(d)) &amp; fell.» So.", 0,
         "It rose in a jar & fell.", 0),
        ("![TK](tk.png)\n\n<!-- TK -->\n\n```TK\nx\n```\n\n> A «TK»", 2, "TK", 0),
        ("Use List<string> for «TK» now.", 0, "TK", 0),
        ("![a](a.png)\n\nTea.\n\n«![](b.png)»", 2, None, 0),
        ("Tea.\n\n«The whole\nparagraph.»", 1, None, 0),
        ("%% It cost TK. %%\r\n\r\nIt cost\u00a0«TK».", 0, "TK", 0),
        ("It rained.\nWe stayed in.\n\tIt cost «TK».", 2, "TK", 0),
        ("![TK](a_(1).png)\n*«TK» by me*", 0, "TK", 0),
        ("<div>\n<p>Café <b>«TK»</b></p>\n</div>", 0, "TK", 0),
        ("<!-- a\n\nTK -->\n\n| a | b |\n|-|-|\n| c | «TK» |", 1, "TK", 0),
        ('{{< figure src="a.png" caption="A «TK»" >}}', 0, "TK", 0),
        ("`![](x.png)` and\n\n«![[b.png]]»", 1, None, 0),
        ("Run «`git log` now».", 0, "git log now", 0),
    ],
)  # fmt: skip
def test_a_span_is_the_very_passage_in_the_markdown(expected, block, quote, occurrence):
    body = expected.replace("«", "").replace("»", "")
    assert marked(body, block, quote, occurrence) == expected

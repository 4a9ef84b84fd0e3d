import base64

import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from viral_or_nah_training.reporting import (
    Bullets,
    Document,
    Estimate,
    Heading,
    Paragraph,
    Plot,
    Table,
    new_figure,
    plot_estimates,
    to_html,
    to_markdown,
    to_text,
)

MARKUP = "<script>x</script> [red]*a* | _b_ `c` &amp; kw_avg"
TABLE = Table(["model", "AUC", "note"], [["LSTM", "0.70", "ours"], ["Chance", "0.5", ""]])


def everywhere(text):
    return Document(
        text, [Heading(text), Paragraph(text), Bullets([text]), Table([text], [[text]])]
    )


def plotted():
    figure, (axes,) = new_figure()
    plot_estimates(axes, {"$5 or $^": Estimate(value=0.7, low=0.6, high=0.8)})
    return Document("Report", [Plot(figure, "A caption")])


@pytest.mark.parametrize(
    "render", [to_html, lambda document: MarkdownIt("js-default").render(to_markdown(document))]
)
def test_markup_in_the_text_is_shown_as_typed(render):
    page = LexborHTMLParser(render(everywhere(MARKUP)))
    assert [node.text() for node in page.css("h1, h2, p, li, th, td")] == [MARKUP] * 6


def test_a_terminal_gets_markup_as_typed_and_no_control_codes():
    assert to_text(everywhere(MARKUP)).count(MARKUP) == 6
    assert "\x1b" not in to_text(everywhere("\x1b[2Jgone"))


def test_a_plot_lies_inside_the_page_and_is_the_same_each_time():
    html = to_html(plotted())
    kind, data = LexborHTMLParser(html).css_first("img").attributes["src"].split(",")
    assert kind == "data:image/svg+xml;base64"
    assert b"<svg" in base64.b64decode(data)
    assert html == to_html(plotted())


def test_markdown_and_text_leave_plots_out():
    assert to_markdown(plotted()) == "# Report\n"
    assert to_text(plotted()) == "Report\n======\n"


def test_numbers_align_right_and_words_left():
    document = Document("Report", [TABLE])
    assert "|---|--:|---|" in to_markdown(document)
    assert to_text(document).splitlines()[-2:] == ["LSTM    0.70  ours", "Chance   0.5"]


def test_a_ragged_table_is_refused():
    with pytest.raises(ValueError, match="Each row needs"):
        Table(["model", "AUC"], [["LSTM"]])

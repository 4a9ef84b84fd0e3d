import json
from html import escape

import pytest

from viral_or_nah.inputs.drafts.web_page import to_body
from viral_or_nah.inputs.rich_text.page import parse_page


def markdown_of(html):
    return to_body(parse_page(html))


@pytest.mark.parametrize(
    ("style", "attributes", "is_seen"),
    [
        ("", "hidden", False),
        ("", "style='color:red; DISPLAY : None'", False),
        ("", "style='visibility:hidden'", False),
        ("", "style='mso-hide:all'", False),
        ("", "style='overflow:hidden; backface-visibility:hidden; float:none'", True),
        ("/* mine */ p {color: red} .draft, span.a {display: none}", "class=a", False),
        ("@media print {p {color: red}} #a {display: none}", "id=a", False),
        ("@media print {p {color: red} .a {display: none}}", "class=a", True),
        (".a {display: none} .a.open {display: block}", "class='a open'", True),
        ("p > [data-private], a:hover {display: none}", "data-private", False),
        ("@media screen {p span {display: none !important}}", "", False),
        (".a {display: none} @media (min-width: 9em) {.a {display: inline}}", "class=a", True),
        ("", "style='font-size: 0px'", False),
        ("", "style='font-size: 0.9em; opacity: 0.8'", True),
        ("", "style='opacity: 0'", False),
        ("", "style='opacity: 0; transition: opacity 1s'", True),
        ("", "style='position: absolute; left: -9999px'", False),
        ("", "style='color: transparent'", False),
        ("", "class=hidden", False),
        ("", "class='hidden md:inline'", True),
        (".a {display: none}", "class=a style='display: inline'", True),
        (".menu .a {display: none}", "class=a", True),
    ],
)
def test_hidden_text_is_left_out(style, attributes, is_seen):
    html = f"<style>{style}</style><p>Seen.<span {attributes}> Private.</span></p>"
    assert markdown_of(html) == "Seen." + " Private." * is_seen


def test_the_comments_in_a_page_saved_from_google_docs_are_left_out():
    html = """<style>.c1{vertical-align:super}</style>
    <p>10<span class=c1>4</span><sup><a href="#cmnt1">[a]</a></sup></p>
    <div><p><a href="#cmnt_ref1">[a]</a>Private.</p><p>A reply.</p></div>"""
    assert markdown_of(html) == "10⁴"


MATHML = "<math><msup><mi>x</mi><mfrac><mn>1</mn><mi>n</mi></mfrac></msup></math>"
ANNOTATED = '<math><semantics><mi>α</mi><annotation encoding="application/x-tex">\\alpha'


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("10<sup>-4</sup> of H<sub>2</sub>O", "10⁻⁴ of H₂O"),
        ("e<sup>x</sup> and 2<sup>n+1</sup> and x<sub>i</sub>", "e^x and 2^(n+1) and x_i"),
        ("The 4<sup>th</sup> Tea<sup>®</sup><sup>[1]</sup>", "The 4th Tea®[1]"),
        ('m<span style="font-size:7pt;vertical-align:super">2</span>', "m²"),
        ('So.<sup><a href="#fn1">1</a></sup> <a href="#ref1">↩︎</a>', "So.¹"),
        ("<sub>Written on a train</sub>", "Written on a train"),
        (f"Let {MATHML} be", r"Let $x^{\frac{1}{n}}$ be"),
        (
            f"<mjx-container><mjx-math>x1n</mjx-math>{MATHML}</mjx-container>",
            r"$$x^{\frac{1}{n}}$$",
        ),
        (f'A <span class="katex">{ANNOTATED}</math><span>α</span></span>', r"A $\alpha$"),
        (
            'A <span class="MathJax_Preview">x</span><span class="MathJax">x</span>'
            '<script type="math/tex">x_1</script>',
            "A $x_1$",
        ),
        (r'A <span class="math inline">\(a &lt; b\)</span>', "A $a < b$"),
        (
            f'A <span class="mwe-math-element"><span style="display: none">{ANNOTATED}</math>'
            '</span><img src="a.svg"></span>',
            r"A $\alpha$",
        ),
        ("<span style='float:left'>L</span></p><p>\n  ast winter", "Last winter"),
        ('A <img class="latex" alt="x^2" src="latex.php">', "A $x^2$"),
        ("W</p><p>HEN IT CAME", "WHEN IT CAME"),
        ("I</p><p> remember", "I remember"),
        ("I</p><p>The first part", "I\n\nThe first part"),
    ],
    ids=range(17),
)
def test_raised_text_formulas_and_drop_caps_keep_their_meaning(html, markdown):
    assert markdown_of(f"<p>{html}</p>") == markdown


@pytest.mark.parametrize(
    "html",
    [
        '<pre><span class="linenos">1</span>a = 1\n<span class="linenos">2</span>2</pre>',
        '<pre class="line-numbers">a = <span class="hljs-number">1</span>\n2</pre>',
        '<pre><span style="user-select:none"> 9</span>a = 1\n2</pre>',
        '<table><tr><td class="rouge-gutter gl"><pre>1\n2</pre><td><pre>a = 1\n2</pre></table>',
        "<table><tr><td><pre>1\n2</pre><td><pre>a = 1\n2</pre></table>",
        '<pre><table><tr><td class="hljs-ln-numbers">1<td>a = 1<tr><td><td>2</table></pre>',
    ],
    ids=range(6),
)
def test_line_numbers_are_no_part_of_code(html):
    assert markdown_of(html) == "```\na = 1\n2\n```"


@pytest.mark.parametrize(
    ("tag", "name", "attributes", "markdown"),
    [
        ("span", "mention-wrap", {"name": "Ann <Lee>", "id": 1, "url": None}, r"Ann \<Lee>"),
        ("div", "latex-rendered", {"persistentExpression": "a^2"}, "$$a^2$$"),
        ("div", "digest-post-embed", {"url": "/p/a"}, '<iframe src="/p/a"></iframe>'),
        (
            "div",
            "image-gallery-embed",
            {"gallery": {"images": [{"src": "a"}, {"src": "b"}], "caption": "Two", "alt": "Pots"}},
            "![Pots](a)\n\n![Pots](b)\n*Two*",
        ),
        ("div", "image-gallery-embed", {"gallery": 5}, ""),
    ],
)
def test_substacks_empty_elements_are_filled(tag, name, attributes, markdown):
    html = f'<{tag} class="{name}" data-attrs="{escape(json.dumps(attributes))}"></{tag}>'
    assert markdown_of(html) == markdown

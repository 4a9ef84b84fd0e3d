import pytest

from viral_or_nah.core.document.markdown import parse_blocks


def between_paragraphs(markdown):
    first, *blocks, last = parse_blocks(f"Before.\n\n{markdown}\n\nAfter.")
    assert (first.text, last.text) == ("Before.", "After.")
    return blocks


@pytest.mark.parametrize(
    ("markdown", "alt", "caption"),
    [
        ("![[Pasted image 20240318.png]]", "", ""),
        ("![[photos/pier.JPG|300x200]]", "", ""),
        ("![[pier.png|The pier|300]]", "The pier", ""),
        ("![The pier](my pier.png)", "The pier", ""),
        ("![The pier]({{ site.baseurl }}/pier.png)", "The pier", ""),
        ('![The pier]({{ "/pier.png" | relative_url }}){: .wide}', "The pier", ""),
        ("![The pier](pier.png){width=50%}", "The pier", ""),
        ('![The pier]({{< relref "pier.png" >}})', "The pier", ""),
        ('{% include image.html url="/pier.png" caption="At dawn" %}', None, "At dawn"),
        ("{% include figure.liquid\n   path='pier.png'\n   alt='The pier' %}", "The pier", ""),
        ("{%- picture pier.png -%}", None, ""),
        ("{% img center /pier.png %}", None, ""),
        ('{{< figure\n  src="/pier.png"\n  caption="At dawn"\n>}}', None, "At dawn"),
        ('{{<img src="/pier.png" alt="The pier"/>}}', "The pier", ""),
        ('{{% figure src="pier.png" %}}', None, ""),
        ('{{ image(src="pier.png", alt="The pier") }}', "The pier", ""),
        ('<Image\n  src={pier}\n  alt="The pier"\n  width={800}\n/>', "The pier", ""),
        ("<Picture src={pier} formats={['avif']} style={{ margin: 0 }} />", None, ""),
        ('<Figure src="/pier.png" caption="At dawn"></Figure>', None, "At dawn"),
        ("<img src={require('./pier.png').default} alt=\"The pier\" />", "The pier", ""),
        ('[caption id="a_1"]<a href="/p"><img src="p.png"></a> At dawn[/caption]', None, "At dawn"),
        ('[gallery columns="1" ids="41"]', None, ""),
        ("[gallery ids=41]", None, ""),
        ("[gallery]", None, ""),
        ("![](pier.png)\n*At dawn, before the ferry.*", "", "At dawn, before the ferry."),
        ("![](pier.png)\n\n_At dawn_", "", "At dawn"),
        (
            "![](pier.png)\n\nPhoto by [Ann](http://a.org) on Unsplash",
            "",
            "Photo by Ann on Unsplash",
        ),
    ],
)
def test_a_picture_is_one_image_however_it_is_written(markdown, alt, caption):
    (block,) = between_paragraphs(markdown)
    assert (block.type, block.alt, block.text) == ("image", alt, caption)


def test_a_gallery_has_as_many_images_as_ids():
    assert [block.type for block in between_paragraphs('[gallery ids="1,2,3"]')] == ["image"] * 3


@pytest.mark.parametrize(
    "markdown",
    [
        "{{< youtube abc >}}",
        "{% gist 123 %}",
        '<YouTube id="abc" />',
        "[embed]https://example.org/v[/embed]",
        "![[Another note]]",
    ],
)
def test_an_embed_adds_no_words(markdown):
    assert [(block.type, block.text) for block in between_paragraphs(markdown)] == [("embed", "")]


@pytest.mark.parametrize(
    "markdown",
    [
        "%%cut this%%",
        "%%\nCut this.\n\n```\nand this\n```\n%%",
        "<!--\nCut this.\n\nAnd this.\n-->",
        "[//]: # (cut this)",
        "{% comment %}\nCut this.\n\nAnd this.\n{% endcomment %}",
        "{/* cut this */}",
        "{{/* cut this */}}",
        "{% include newsletter.html %}",
        "{{< toc >}}",
        "import Chart, { Axis } from '../chart.jsx'\nimport './a.css';",
        "import {\n  Tabs,\n  Tab,\n} from 'tabs';",
        "export const meta = {\n  title: 'Tea',\n};",
        '<Chart data={rows.map((row) => row.x)} label="a > b" />',
    ],
)
def test_what_no_reader_sees_is_left_out(markdown):
    assert between_paragraphs(markdown) == []


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("Tea %%or coffee?%% is hot.", "Tea is hot."),
        ("See [[2024-03-18|my notes]].", "See my notes."),
        ("> [!tip] Warm the pot", "Warm the pot"),
        ("<Callout>\nWarm the pot.\n</Callout>", "Warm the pot."),
        ('<Note type="tip">Warm the pot.</Note>', "Warm the pot."),
        ("{{< notice tip >}}\nWarm the pot.\n{{< /notice >}}", "Warm the pot."),
        (":::tip\nWarm the pot.\n:::", "Warm the pot."),
        ("<aside>\nWarm the pot.\n</aside>", "Warm the pot."),
        ("•\tWarm the pot", "Warm the pot"),
        ("##Warm the pot", "Warm the pot"),
        ("## Warm the pot {#warm}", "Warm the pot"),
        ("{% highlight python %}\nx = 1\n{% endhighlight %}", "x = 1"),
    ],
)
def test_what_a_wrapper_holds_is_kept(markdown, text):
    assert [block.text for block in between_paragraphs(markdown)] == [text]


@pytest.mark.parametrize(
    "text",
    [
        "Use %%time first and %%bash later.",
        "It rose 5%% and then 9%% more.",
        "Django writes {% if user %} for this.",
        "<Insert name here>",
        "#MeToo changed my office",
        "#1 on the list",
        "import pandas as pd",
        "[gallery] is a shortcode.",
        "Pick df[['a'|'b']] first.",
    ],
)
def test_text_that_only_looks_like_a_directive_is_kept(text):
    assert [block.text for block in between_paragraphs(text)] == [text]


@pytest.mark.parametrize("code", ["![[a.png]]", "{{< figure >}}", "%% a %%", "<Image src={a} />"])
def test_code_is_left_alone(code):
    blocks = between_paragraphs(f"`{code}`\n\n```\n{code}\n```")
    assert [block.text for block in blocks] == [code, code]

"""One made-up story in every format, and the means to make more files."""

import io
import textwrap
import zipfile
from urllib.parse import quote
from xml.sax.saxutils import escape

import openpyxl
import pyarrow
import pyarrow.parquet

TITLE = "What My Grandmother’s Café Taught Me About Running a Small Team"
SUBTITLE = "Three habits that outlast any handbook"
OPENING = (
    "My grandmother opened the café at five every morning, and by six the regulars were waiting "
    "at the door. She never wrote a rule down, yet everyone who worked there knew what to do."
)
HEADING = "Taste everything yourself"
CLOSING = (
    "I have managed three teams since then, and the best of them ran the way that her kitchen did. "
    "We talked before the rush, we helped without being asked, and we all cleaned up."
)
LINK = "https://example.org/menu"

MARKDOWN = f"""\
# {TITLE}

## {SUBTITLE}

{OPENING}

![the counter](counter.jpg)

## {HEADING}

> Never serve what you would not eat.

- Arrive early
- Read [the menu]({LINK})

{CLOSING}
"""
FRONT_MATTER = (
    f'---\ntitle: "{TITLE}"\nsubtitle: {SUBTITLE}\ntags:\n  - work\n---\n'
    + (MARKDOWN.split(SUBTITLE)[1])
)

HTML = f"""<!doctype html><title>Blog</title><nav><a href="/">Home</a></nav>
<article><h1>{TITLE}</h1><h2>{SUBTITLE}</h2><p>{textwrap.fill(OPENING)}</p>
<p><img src="counter.jpg" alt="the counter"><h2>{HEADING}</h2>
<blockquote><p>Never serve what you would <em>not</em> eat.</p></blockquote>
<ul><li>Arrive early<li>Read <a href="{LINK}">the menu</a></ul><p>{CLOSING}</p></article>
<footer>All rights reserved</footer><script>track()</script>"""

GRAFS = f"""<section class="section"><hr><div class="section-inner">
<h4 class="graf graf--h4 graf--kicker">Work</h4>
<h3 class="graf graf--h3 graf--title">{TITLE}</h3>
<h4 class="graf graf--h4 graf--subtitle">{SUBTITLE}</h4>
<p class="graf graf--p"><span class="graf-dropCap">M</span>{OPENING[1:]}</p>
<p class="graf graf--p graf--empty"><br></p>
<figure class="graf graf--figure"><img class="graf-image" src="counter.jpg" alt="the counter">
<figcaption><span class="defaultValue">Type a caption</span><br></figcaption></figure>
<h3 class="graf graf--h3">{HEADING}</h3>
<blockquote class="graf graf--blockquote">Never serve what you would not eat.</blockquote>
<ul><li class="graf graf--li">Arrive early</li>
<li class="graf graf--li">Read <a href="https://medium.com/r/?url={quote(LINK, safe="")}">the
menu</a></li></ul>
<p class="graf graf--p">{CLOSING}</p></div></section>"""

PUBLISHED = f"""<article><h1 data-testid="storyTitle" data-selectable-paragraph>{TITLE}</h1>
<h2 class="pw-subtitle-paragraph">{SUBTITLE}</h2><div class="speechify-ignore">
<img src="face.jpg"><p>Follow</p><span data-testid="storyReadTime">9 min read</span></div>
<p data-selectable-paragraph>{OPENING}</p>
<figure><div role="button"><span>View in full size</span><picture>
<img alt="the counter"></picture></div></figure>
<h2>{HEADING}</h2><blockquote><p>Never serve what you would not eat.</p></blockquote>
<ul><li>Arrive early</li><li>Read <a href="{LINK}">the menu</a></li></ul><p>{CLOSING}</p></article>
<article data-testid="post-preview"><h2>Another story</h2></article>"""


def exported(grafs=GRAFS, post_id="0123456789ab", published="2024-03-31"):
    time = f'<time class="dt-published" datetime="{published}T09:00:00Z"></time>'
    return f"""<article class="h-entry"><header><h1 class="p-name">Opening words</h1></header>
    <section data-field="subtitle">Opening text…</section>
    <section data-field="body">{grafs}</section>
    <footer><a href="https://medium.com/p/{post_id}">{time if published else ""}</a></footer>
    </article>"""


def make_zip(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def word_paragraph(text, style="Normal", more=""):
    run = f'<w:r><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}{more}</w:p>'


def make_docx(*paragraphs):
    schemas = "http://schemas.openxmlformats.org"
    spaces = (
        f'xmlns:w="{schemas}/wordprocessingml/2006/main" '
        f'xmlns:wp="{schemas}/drawingml/2006/wordprocessingDrawing" '
        f'xmlns:a="{schemas}/drawingml/2006/main" xmlns:pic="{schemas}/drawingml/2006/picture" '
        f'xmlns:m="{schemas}/officeDocument/2006/math" '
        f'xmlns:r="{schemas}/officeDocument/2006/relationships"'
    )
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{name}"><w:name w:val="{name}"/></w:style>'
        for name in ("Normal", "Title", "Subtitle", "heading 1", "Quote", "List Bullet")
    )
    styles += '<w:style w:type="character" w:styleId="Private"><w:rPr><w:vanish/></w:rPr></w:style>'
    body = f"<w:body>{''.join(paragraphs)}</w:body>"
    return make_zip(
        {
            "word/document.xml": f"<w:document {spaces}>{body}</w:document>",
            "word/styles.xml": f"<w:styles {spaces}>{styles}</w:styles>",
            "word/media/counter.png": b"not looked at",
            "word/_rels/document.xml.rels": f"""
                <Relationships xmlns="{schemas}/package/2006/relationships">
                <Relationship Id="image" Type="image" Target="media/counter.png"/>
                <Relationship Id="link" Type="hyperlink" Target="{LINK}"/></Relationships>""",
        }
    )


WORD_PICTURE = """<w:r><w:drawing><wp:inline><wp:docPr descr="the counter"/><a:graphic>
<a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="image"/></pic:blipFill></pic:pic>
</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"""
DOCX = make_docx(
    word_paragraph(TITLE, "Title"),
    word_paragraph(SUBTITLE, "Subtitle"),
    word_paragraph(OPENING, more="<w:del><w:r><w:delText>Struck out.</w:delText></w:r></w:del>"),
    word_paragraph("", more=WORD_PICTURE),
    word_paragraph(HEADING, "heading 1"),
    word_paragraph("Never serve what you would not eat.", "Quote"),
    word_paragraph("Arrive early", "List Bullet"),
    word_paragraph(
        "Read ",
        "List Bullet",
        '<w:hyperlink r:id="link"><w:r><w:t>the menu</w:t></w:r></w:hyperlink>',
    ),
    word_paragraph(CLOSING),
)

STORY_FILES = {
    "story.md": MARKDOWN.encode(),
    "front-matter.md": FRONT_MATTER.encode(),
    "wrapped.md": MARKDOWN.replace(OPENING, textwrap.fill(OPENING, 40)).encode(),
    "story.html": HTML.encode(),
    "story.docx": DOCX,
    "editor.html": GRAFS.encode(),
    "exported.html": exported().encode(),
    "published.html": PUBLISHED.encode(),
    "export.zip": make_zip({"posts/story.html": exported()}),
}


def make_xlsx(**sheets):
    workbook = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def make_parquet(**columns):
    saved = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table(columns), saved, store_schema=False)
    return saved.getvalue()

"""Pages in Medium's markup, with stories of our own."""

from html import escape

TITLE = "How I Learned to Bake Bread in a Very Small Kitchen"
SENTENCES = [
    "My first loaf was as flat as a plate and about as easy to chew.",
    "The oven in that apartment had two settings, and neither of them was hot enough.",
    "A neighbour told me that flour, water and salt need time more than they need skill.",
    "So I mixed the dough before work and left it on the shelf above the radiator.",
    "By the evening it had climbed out of the bowl and was exploring the wall.",
    "I bought a heavy pot, which holds the steam in and makes up for a weak flame.",
    "Now there is bread every Sunday, and the people downstairs have started to visit.",
]

# A page of Medium's may forbid everything, and the sidebar must work all the same.
HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'none'; script-src 'unsafe-eval'",
}


def graf(tag, kind, text):
    return f'<{tag} class="graf graf--{kind}">{text}</{tag}>'


def paragraph(text):
    return graf("p", "p", escape(text))


def paragraphs(count):
    """Each has about 45 words, and no two are the same."""
    return [
        paragraph(f"That was week {week}. " + " ".join((SENTENCES * 2)[week % 7 :][:3]))
        for week in range(count)
    ]


def editor_root(title=TITLE, blocks=None):
    blocks = paragraphs(4) if blocks is None else blocks
    story = graf("h3", "h3 graf--title", escape(title)) + "".join(blocks)
    return (
        '<div class="postArticle-content" contenteditable="true" role="textbox"><section>'
        f'<div class="section-content"><div class="section-inner">{story}</div></div>'
        "</section></div>"
    )


def page(article):
    return (
        '<!doctype html><title>Medium</title><span class="js-metabarMessage">Draft</span>'
        f'<main><article>{article}<div class="js-titleLabel">Title</div></article></main>'
    )


def editor(title=TITLE, blocks=None):
    return page(editor_root(title, blocks))


def published(title=TITLE, claps="1.2K"):
    body = "".join(f"<p data-selectable-paragraph>{sentence}</p>" for sentence in SENTENCES)
    article = (
        f'<h1 data-testid="storyTitle" data-selectable-paragraph>{title}</h1>'
        f'<div class="speechify-ignore"><p>Follow</p><div class="pw-multi-vote-count">{claps}</div>'
        f"</div>{body}"
    )
    return page(article) + '<div contenteditable="true" role="textbox"><p>Lovely story!</p></div>'


def stats_row(number, title, views, reads, is_wide):
    """No capture of the narrow page is known. Other tools find a link a story, with labels."""
    link = f'<a href="/me/stats/post/0123456789a{number}?source=stats">'
    about = f"<h2>{title}</h2><span>4<!-- --> min read</span>·<span>Mar {number + 1}, 2025</span>"
    figures = {"Presentations": "9K", "Views": views, "Reads": reads, "Earnings": "-"}
    if is_wide:
        cells = "".join(f"<td>{link}{figure}</a></td>" for figure in figures.values())
        return f"<tr><td>{link}{about}</a></td>{cells}</tr>"
    cells = (f"<div><span>{n}</span><span>{label}</span></div>" for label, n in figures.items())
    return f"{link}<div>{about}</div><div>{''.join(cells)}</div></a>"


def stats_page(rows, is_wide):
    head = "<thead><tr><th>Story<th>Presentations<th>Views<th>Reads<th>Earnings</thead>"
    around = f'<table>{head}<tbody id="list">{{}}</table>' if is_wide else '<div id="list">{}</div>'
    return f"<!doctype html><h2>Lifetime</h2>{around.format(''.join(rows))}<span>2</span>"

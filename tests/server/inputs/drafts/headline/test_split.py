import pytest

from tests.sample_files import CLOSING, OPENING, SUBTITLE, TITLE
from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.inputs.drafts.formats import title_in_name
from viral_or_nah.inputs.drafts.headline.split import split_headline


def texts(story):
    return [block.text for block in parse_blocks(story.body) if block.type != "image"]


@pytest.mark.parametrize(
    ("opening", "is_guessed"),
    [
        (f"# {TITLE}", False),
        (f"# **{TITLE}** #", False),
        (f"{TITLE}\n===", False),
        (f"<h1 align=center>{TITLE}</h1>", False),
        (f"Title: {TITLE}", False),
        (f"<!-- to do:\n\ncut -->\n# {TITLE}", False),
        (f"![](a.png)\n\nPhoto by Ann on Unsplash\n\n# {TITLE}", False),
        (f"#### WORK\n\n# {TITLE}", False),
        (f"Life lessons\n# {TITLE}", False),
        (f"March 3, 2024\n\n# {TITLE}\n\nBy Ann Lee · 5 min read", False),
        (f"# {TITLE}\nStatus: Idea\nTags: Work, Family", False),
        (f"# {TITLE}\n\n#work #family", False),
        (f"# {TITLE}\n\nPublished on 2024–03–31 | By @ann", False),
        (f"import {{\n  Tabs,\n}} from 'a'\n\n<Image\n  src={{a}}\n/>\n\n# {TITLE}", False),
        (f"<figure>\n<img src=a>\n<figcaption>A pot.</figcaption>\n</figure>\n\n# {TITLE}", False),
        (TITLE, True),
        (f"## {TITLE}", True),
        (f"#### Work\n\n## {TITLE}", True),
        (f"**{TITLE}**", True),
        (f"WORK\n\n{TITLE}", True),
        (f"Personal essay\n\n**{TITLE}**", True),
        (f"by Ann Lee\n{TITLE}", True),
        (f"{TITLE}\nWritten by J. R. Lee\nMarch 3, 2024", True),
        (f"{TITLE}\n\n*By Ann Lee*", True),
        (f"Ann Lee\n12 Mill Lane\nLeeds\nann@example.org\n\nAbout 900 words\n\n{TITLE}", True),
        (f"Ann Lee\n1,200 words\n\n{TITLE}", True),
        (f"Ann Lee\n{TITLE}", True),
        (f"**Oluwaseun Adeyemi**\n\n**{TITLE}**", True),
        (f"Dr. Maria de la Cruz\n\n{TITLE}", True),
        (f"{TITLE}\nAnn Lee", True),
        (f"Ann Lee\nProfessor Ortiz\nEnglish 201\n3 March 2024\n\n{TITLE}", True),
        (f"Ann Lee | ann@example.org | 900 words\n\n{TITLE}", True),
        (f"Submission for The Writing Room\n\nAnn Lee\n\n{TITLE}", True),
        (f"FINAL DRAFT\n\n{TITLE}\n\n(1,200 words)", True),
        (f"From: Ann Lee\nTo: The editors\nSubject: My essay\n\n{TITLE}", True),
        (f"Name: Ann Lee\nTitle: {TITLE}\nWord count: 160\nMood: hopeful", False),
        (f"# Submission Form\n\n**Story title:** “{TITLE}”\n\n**Bio:** {CLOSING}", False),
        (f"City: Leeds\n\nWORKING TITLE – {TITLE}", False),
        (f"| Author | Ann |\n|---|---|\n| **Title** | {TITLE} |\n| Rights | First |", False),
        (f"| Author | Title | Words |\n|---|---|---|\n| Ann | {TITLE} | 900 |", False),
        (f"| Name | Ann |\n|---|---|\n| Genre | Memoir |\n\n# {TITLE}", False),
        (f"Dear editors,\n\nPlease find my essay below. {CLOSING}\n\n# {TITLE}", False),
        (f"Here is my essay for your consideration.\n\n---\n\nTitle: {TITLE}", False),
        (f"Hi Sam,\n\nI am submitting this.\n\nBest wishes,\nAnn\n\n{TITLE}", True),
        (f"Hello team\n\nAttached is my piece. Hope you like it!\n\n**{TITLE}**", True),
        (f"Łukasz Wójcik (he/him)\n\n{TITLE}", True),
        (f"J.K. Mensah\nwww.example.org\n\n{TITLE}", True),
        (f"Ann Lee — Creative Nonfiction — 1,450 words\n\n{TITLE}", True),
        (f"© 2024 Ann Lee. All rights reserved.\n\nPage 1 of 4\n\n{TITLE}", True),
        (f"DRAFT 3 - please do not share\nContent warning: grief\n\n{TITLE}", True),
        (f"SEO title: Small teams\nSlug: cafe\n\n# {TITLE}", False),
        (f"**Title**\n\n{TITLE}\n\n**Author**\n\nAnn", False),
        (f"Timestamp: 5/4/24 10:12\nWhat is the title of your piece?: {TITLE}", False),
        (f"Hi Sam!\n\nThis one is for the May prompt.\n\nAnn\n\n# {TITLE}", False),
        (f"Good morning,\n\nI cut the second section.\n\nMany thanks,\nAnn\n\n## {TITLE}", True),
        (f"# Cover letter\n\nDear editors, I am pleased to submit this.\n\n# {TITLE}", False),
        (f"Entry number: 114\n\n{TITLE}", True),
        (f"Version 2\n\n{TITLE}", True),
        (f"Name\tAnn Lee\nTitle (60 letters at most): {TITLE}\nWords\t900", False),
        (f"[Note to editor: photos to follow.]\n\n{TITLE}", True),
        (f"Dear Editor,\nI hope it suits your magazine.\nThanks, Ann\n\n{TITLE}", True),
    ],
)
def test_the_title_is_found_and_what_surrounds_it_is_not_counted(opening, is_guessed):
    story = split_headline("\n\n".join([opening, *[OPENING] * 3]))
    assert (story.title, story.subtitle, story.title_guessed) == (TITLE, "", is_guessed)
    assert texts(story) == [OPENING] * 3


@pytest.mark.parametrize(
    "letter",
    [
        f"Dear Editor,\n\n{OPENING}\n\n{CLOSING}\n\nYours,\nAnn\n\nP.S. No.",
        f"Dear Mum,\n\n{OPENING}\n\nYours,\nAnn\n\n{CLOSING}\n\n{CLOSING}",
        f"Hi everyone,\n\n{OPENING}\n\n**Setting Up the Kitchen**\n\n{CLOSING}\n\n{CLOSING}",
        f"I had to submit to the rain.\n\n{OPENING}\n\n## Later\n\n{CLOSING}",
    ],
    ids=range(4),
)
def test_a_story_that_is_a_letter_is_no_cover_note(letter):
    assert split_headline(letter).body == letter


def test_a_guess_comes_with_the_story_under_each_other_first_line():
    found = split_headline(f"Pat Example\n\n{TITLE}\n\n{OPENING}").found_in("a.txt")
    guess = found.title_choices[0]
    rest = found.draft.body.removeprefix(guess.body_start)
    assert {each.title: each.body_start + rest for each in found.title_choices} == {
        "Pat Example": f"{TITLE}\n\n{OPENING}",
        TITLE: f"<!-- Pat Example -->\n\n{OPENING}",
        "": f"Pat Example\n\n{TITLE}\n\n{OPENING}",
    }
    assert not split_headline(f"# {TITLE}\n\n{OPENING}").alternatives


def test_a_heading_that_may_be_the_writers_name_is_a_guess():
    story = split_headline(f"# Ann Lee\n\n## {TITLE}\n\n{OPENING}")
    assert (story.title_guessed, story.alternatives[0].title) == (True, TITLE)


def test_a_title_in_sentence_case_stays_above_a_line_in_title_case():
    assert split_headline(f"Why I quit\n\n{TITLE}\n\n{OPENING}").title == "Why I quit"


def test_a_link_under_the_title_is_part_of_the_story():
    body = f"https://example.org/album\n\n{OPENING}"
    assert split_headline(f"# {TITLE}\n\n{body}").body == body


def test_a_kicker_and_a_byline_are_not_lost():
    story = split_headline(f"WORK\n\n# {TITLE}\n\nBy Ann Lee\n\n{OPENING}")
    assert story.body == f"<!-- WORK -->\n\n<!-- By Ann Lee -->\n\n{OPENING}"


@pytest.mark.parametrize(
    "title",
    [
        "Why do we keep going back?",
        "I Quit My Job. Here Is What Happened.",
        "By the Sea",
        "By Any Means Necessary",
        "1984",
        "Grief",
        "5 things I learned in the U.S.",
        "2024. The year I learned to swim",
        "1,000 Words a Day",
        "Leaving Paris",
        "The Boat (1,400 words)",
        "Stop oiling your chain. Wax it instead.",
        "Please Find Attached",
        "Submission",
    ],
)
def test_an_unusual_first_line_is_still_a_title(title):
    assert split_headline(f"{title}\n\n{OPENING}").title == title


@pytest.mark.parametrize(
    "first",
    [
        "The chain came off on a wet Tuesday.",
        "It rained.",
        "So did I.",
        "We met John Smith in New York City.",
        "“Are you coming?”",
        "Dear Mum,",
        "Here is what I packed:",
        "Have you ever stood in a queue so long that you forgot what you had come there to buy?",
        "> A stitch in time",
        "- Eggs",
        "Title:",
        "<h1>Tea</h1><p>It was hot.</p>",
        "## Introduction",
        "It rained all day.\n\n# The long road home",
    ],
)
def test_a_story_that_starts_at_once_has_no_title(first):
    markdown = f"{first}\n\n{OPENING}\n\n## Later\n\n{CLOSING}"
    story = split_headline(markdown)
    assert (story.title, story.body) == ("", markdown)


@pytest.mark.parametrize(
    ("headline", "subtitle"),
    [
        (f"# {TITLE}\n### {SUBTITLE}", SUBTITLE),
        (f"# {TITLE}\n\n*{SUBTITLE}*", SUBTITLE),
        (f"# {TITLE}\n\nBy Ann Lee\n\n## {SUBTITLE}", SUBTITLE),
        (f"{TITLE}\n{SUBTITLE}\nBy Ann Lee", SUBTITLE),
        (f"# {TITLE}\n\n### A memoir", "A memoir"),
        (f"# {TITLE}\n\n## A start", ""),
        (f"# {TITLE}\n\n## 1. Taste everything yourself", ""),
        (f"# {TITLE}\n\n*This story has affiliate links.*", ""),
        (f"# {TITLE}\n\n![](a.png)\n\n## {SUBTITLE}", ""),
        (f"{TITLE}\nThe kettle sings\nbefore the sun", ""),
    ],
)
def test_a_subtitle_is_told_from_a_first_section_or_sentence(headline, subtitle):
    story = split_headline(f"{headline}\n\n{OPENING}\n\n## Later\n\n{CLOSING}")
    assert (story.title, story.subtitle) == (TITLE, subtitle)


@pytest.mark.parametrize(
    ("markdown", "title"),
    [
        (OPENING, "The Named Title"),
        (f"## How it all began for me\n\n{OPENING}\n\n## Later", "The Named Title"),
        (f"# Introduction\n\n{OPENING}\n\n# Later", "The Named Title"),
        (f"# {TITLE}\n\n{OPENING}", TITLE),
        (f"{TITLE}\n\n{OPENING}", TITLE),
    ],
    ids=range(5),
)
def test_a_files_name_is_the_title_only_when_the_story_has_none(markdown, title):
    assert split_headline(markdown, name="The Named Title").title == title


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ("notes/Why I Walk.md", "Why I Walk"),
        ("Why I Walk (2).docx", "Why I Walk"),
        ("Why I Walk - Copy.txt", "Why I Walk"),
        ("2024-03-18 Why I Walk v2.md", "Why I Walk"),
        ("Why_I_Walk.md", "Why I Walk"),
        ("2024-03-18-why-i-walk.md", "Why I walk"),
        ("Cafe\u0301 Days.md", "Café Days"),
        ("my-notes.md", ""),
        ("essay final.docx", ""),
        ("Untitled 3.md", ""),
        ("New Text Document.txt", ""),
        ("Chapter 1.docx", ""),
        ("2024-03-18.md", ""),
        ("README.md", ""),
        ("-", ""),
    ],
)
def test_a_name_is_a_title_unless_it_is_a_label(source, title):
    assert title_in_name(source) == title

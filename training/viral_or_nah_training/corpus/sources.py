"""The public sources. A story found in several is ranked in the first."""

from dataclasses import replace

from viral_or_nah_training.corpus import quirks, spam
from viral_or_nah_training.corpus.source import Source

HELD_OUT_WRITER = "writer/one-writer.parquet"
"""One writer's statistics, kept out of the corpus so that `von history` can be tried on them."""


def _columns(*same: str, **renamed: str) -> dict[str, str]:
    return {name: name for name in same} | renamed


_SPAM = (spam.holds_advertisements, spam.holds_ebook_offers)
_TAG_CARD = _columns(
    title="Title",
    subtitle="Subtitle",
    claps="Claps",
    minutes="Reading_Time",
    images="Image",
    writer="Author",
    publication="Publication",
    topics="Tag",
    year="Year",
    month="Month",
    day="Day",
    is_reply="Comment",
)
_TAG_ARCHIVE = Source(
    "cards/tags-2019",
    _TAG_CARD | _columns("url", writer_url="Author_url"),
    (
        quirks.date_in_three_columns,
        quirks.ellipses_were_lost,
        quirks.non_ascii_was_lost,
        spam.holds_advertisements,
        quirks.replies_are_flagged,
    ),
    unripe_days=7,
    periods=("Q", "Y"),
    whole_archive=True,
)
_PUBLICATION_CARD = _columns("title", "subtitle", "claps", "publication", "date")
_PUBLICATIONS = Source(
    "cards/publications-2019",
    _PUBLICATION_CARD | _columns("url", minutes="reading_time", images="image"),
    (quirks.image_is_a_file_name,),
    periods=("Q", "Y"),
    by_publication=True,
)

SOURCES = (
    Source(
        "bodies/articles",
        _columns(
            "title", "claps", url="link", writer="author", minutes="reading_time", body="text"
        ),
    ),
    Source(
        "bodies/publications-2019",
        _columns(title="0", publication="1", url="2", writer="3", minutes="5", body="7", date="8")
        | _columns(images="15", links="18", claps="19"),
        has_header=False,
        date_format="%d/%m/%Y",
        general_interest=True,
    ),
    Source(
        "bodies/technology-2019",
        _columns("title", "claps", "url", writer="author", writer_url="author_url")
        | _columns(minutes="reading_time", body="content", date="published_date"),
        date_format="ISO8601",
        whole_archive=True,
    ),
    Source(
        "bodies/wellness",
        _columns("title", "claps", "url", "date", writer="author", minutes="length")
        | _columns(body="corpus", topics="tags"),
        (quirks.date_in_milliseconds,),
        general_interest=True,
    ),
    Source(
        "bodies/search",
        _columns("title", "claps", url="post_link", writer="author_name", writer_url="author_link")
        | _columns(date="publish_date", minutes="readtime", body="content", topics="tags"),
        (
            quirks.subtitle_is_above_the_byline,
            quirks.search_term_has_two_meanings,
            quirks.replies_have_no_title_or_tags,
            *_SPAM,
        ),
        unripe_days=7,
        search_file=True,
    ),
    Source(
        "bodies/search-early",
        _columns("title", claps="upvotes", url="link", writer="author_name", date="post_date")
        | _columns(minutes="readtime", body="content"),
        (
            quirks.blank_claps_are_zero,
            quirks.recent_dates_lack_2019,
            quirks.subtitle_is_above_the_byline,
            quirks.search_term_has_two_meanings,
        ),
        date_format="%b %d, %Y",
        unripe_days=7,
        search_file=True,
    ),
    Source(
        "cards/politics-2021",
        _columns("claps", "writer", "date", title="headline", subtitle="desc", publication="where"),
        (quirks.blank_claps_are_zero, *_SPAM),
        date_format="%d-%b-%y",
        unripe_days=7,
        periods=("Q", "Y"),
        general_interest=True,
        whole_archive=True,
    ),
    Source(
        "cards/popular-2024",
        _columns(title="0", claps="1", url="2", date="3", publication="4", minutes="7", topics="8"),
        (
            quirks.commas_became_bars,
            quirks.replies_have_no_tags,
            quirks.only_2024_was_sampled_evenly,
        ),
        has_header=False,
        unripe_days=7,
        periods=("W-WED", "M"),  # crawled on a Wednesday
        general_interest=True,
    ),
    _TAG_ARCHIVE,
    replace(_TAG_ARCHIVE, name="cards/tags-2020"),
    replace(_TAG_ARCHIVE, name="cards/tags-2016-2020"),
    Source(
        "cards/data-science-2016-2017",
        _columns(title="article", claps="NumOfClaps", url="articleURL", topics="articleTags")
        | _columns(writer="nameOfAuthor", writer_url="linkOfAuthorProfile")
        | _columns(date="postingTime", minutes="readingTime"),
        (quirks.blank_claps_are_zero, quirks.replies_have_no_reading_time),
        date_format="%b %d, %Y",
        periods=("Q", "Y"),
        # A whole archive, but mostly of recommends, one a reader, which are not today's claps.
    ),
    Source(
        "cards/data-science-2020",
        _columns("title", "claps", "date", url="article_url", minutes="reading_time")
        | _columns(topics="tag_list"),
        (quirks.menus_were_read_as_tags, spam.holds_advertisements),
        unripe_days=19,  # August
        periods=("Q", "Y"),
        whole_archive=True,
    ),
    replace(_PUBLICATIONS, general_interest=True),
    replace(
        _PUBLICATIONS,
        name="cards/publications-2020",
        quirks=(quirks.image_is_a_file_name, quirks.utf8_is_damaged),
        date_format="%d-%m-%Y",
    ),
    Source(
        "cards/towards-data-science",
        _PUBLICATION_CARD | _columns(url="link"),
        unripe_days=7,
        periods=("Q", "Y"),
        by_publication=True,
    ),
    Source(
        "cards/nlp-structure-2020",
        _TAG_CARD | _columns(images="no_of_figures_text"),
        (
            quirks.date_in_three_columns,
            quirks.blanks_are_spelled_out,
            quirks.ellipses_were_lost,
            quirks.replies_are_flagged,
        ),
        unripe_days=7,
        periods=("Q", "Y"),
        whole_archive=True,
    ),
)

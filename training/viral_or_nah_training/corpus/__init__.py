"""The stories to learn from: one table, from the public files or from a user's own.

`Corpus.stories` has one row a story. A missing value (NA) means unknown, which is not zero.

id                Medium's post id, or a hash of the title where no address was recorded
source            such as "cards/politics-2021" or "bodies/wellness"
title
subtitle          "" where the story is known to have none
subtitle_cut      the source kept only its beginning
body              paragraphs parted by blank lines, with no title, byline or footer
claps
minutes           reading time; `minutes_rounded` where the source gave whole minutes
images            a count, or 1 where a card shows only that there is one
headings, links   counts
in_publication    with `publication`, its name or address
writer            one identity across sources
date
topics            lowercase tags joined by commas
cohort            the stories that this one is ranked among
rank              0 to 1 within the cohort; ties take their average
viral             in the cohort's top 10%
split             "train", "validation" or "test", by writer
fold              0 to 4, by writer
general_interest  from a source that is not about technology
search_file       from search results, whose topic gives away much of the rank
whole_archive     from a sample that did not favour popular stories, so raw claps are usable
"""

from viral_or_nah_training.corpus.assembly import Corpus
from viral_or_nah_training.corpus.download import fetch
from viral_or_nah_training.corpus.measuring import story_measurements
from viral_or_nah_training.corpus.own_tables import load_tables
from viral_or_nah_training.corpus.public import load_corpus

__all__ = ["Corpus", "fetch", "load_corpus", "load_tables", "story_measurements"]

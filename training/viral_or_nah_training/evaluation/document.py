"""The evaluation report, and the model card that wraps the same figures."""

from collections.abc import Iterator, Mapping

from viral_or_nah.core.chance.about import About
from viral_or_nah.core.chance.folder import Manifest
from viral_or_nah_training.clicks import click_table
from viral_or_nah_training.evaluation import sections
from viral_or_nah_training.evaluation.familiar import MEMBER_NAMES, OURS, TFIDF
from viral_or_nah_training.evaluation.figures import Comparison
from viral_or_nah_training.evaluation.results import Results, SourceFacts
from viral_or_nah_training.evidence import evidence_table
from viral_or_nah_training.reporting import Block, Bullets, Document, Heading, Paragraph, Table


def evaluation_report(about: About, results: Results) -> Document:
    blocks = list(_result_blocks(results))
    if results.unseen:
        note = "The figures for unseen topics come from the model's training run."
        blocks.insert(0, Paragraph(note))
    return Document(f"Evaluation of {about.name}", blocks)


def model_card(manifest: Manifest) -> Document:
    about, results = manifest.about, Results.model_validate(manifest.metrics)
    introduction = Paragraph(
        "This model gives a Medium draft's chance of landing in the top 10% by claps among "
        "comparable stories. This card is generated from the figures in model.json."
    )
    return Document(
        f"Model card: {about.name}",
        [
            introduction,
            *_score_section(manifest),
            *_result_blocks(results),
            Heading("Hint evidence"),
            *evidence_table(manifest.evidence),
            *_data_section(about, results.sources),
            *_common_section(),
            Heading("Limits"),
            Bullets(list(_limits(about))),
        ],
    )


def summary(manifest: Manifest) -> str:
    """A training run's outcome, in a few lines."""
    familiar, unseen = (
        Results.model_validate(manifest.metrics).familiar,
        manifest.about.unseen_topics,
    )
    lines = [
        f"{name}: AUC {familiar.rankings[name].auc}, Spearman {familiar.rankings[name].spearman}"
        for name in (OURS, TFIDF)
    ]
    if unseen:
        lines.append(f"On unseen topics: AUC {unseen.auc:.3f}, Spearman {unseen.spearman:.3f}")
    if familiar.over_shipped:
        lines.append(_verdict(familiar.over_shipped))
    return "\n".join(lines)


def _verdict(over_shipped: Comparison) -> str:
    gain = over_shipped.gain
    figures = (
        f"on {over_shipped.count:,} held-out stories: Spearman {over_shipped.ours.value:.2f} "
        f"against {over_shipped.baseline.value:.2f}, a difference of {gain:+.2f}."
    )
    if gain.low > 0:
        return f"This model beats the shipped model {figures}"
    advice = "That is more than luck" if gain.high < 0 else "That is within luck"
    return f"This model does not beat the shipped model {figures} {advice}: keep the shipped one."


def _result_blocks(results: Results) -> Iterator[Block]:
    familiar = results.familiar
    if familiar.over_shipped:
        yield Paragraph(_verdict(familiar.over_shipped))
    yield from sections.ranking_section(familiar)
    yield from sections.one_writer_section(familiar.one_writer)
    if familiar.claps.audience:
        yield from sections.audience_section(familiar.claps.audience)
    yield from sections.taste_section(familiar.taste)
    if results.unseen:
        yield from sections.unseen_section(results.unseen)
    yield from sections.calibration_section(familiar, results.unseen)
    yield from sections.tiers_section(familiar)
    yield from sections.claps_section(familiar.claps)
    yield from sections.stuffing_section(familiar.stuffing)
    if results.clicks:
        yield Heading("Title clicks")
        yield from click_table(results.clicks)


def _score_section(manifest: Manifest) -> Iterator[Block]:
    weights = manifest.weights.members
    shares = (
        f"{MEMBER_NAMES[name]} {weight / (sum(weights.values()) or 1):.0%}"
        for name, weight in weights.items()
    )
    yield Paragraph(
        f"The chance is made from: {', '.join(manifest.about.made_from)} and placement. Capitals, "
        "images and the body's wording do not move it. Validation stories set each member's share "
        f"of the wording's score: {', '.join(shares)}. A writer's usual claps and their readers' "
        "taste count too, where they are given. Figures are without them, unless they say so."
    )


def _common_section() -> Iterator[Block]:
    yield Heading("Common models")
    yield Paragraph("These do not depend on claps. They ship once, and serve beside every model.")
    yield Bullets(
        [
            "The untuned all-MiniLM-L6-v2 (Apache-2.0), quantised, tells whether a title fits.",
            "The ready check's bait head was trained on model-labelled titles. Its heads for "
            "figurative titles, a chatbot's messages, placeholders and selling were trained on "
            "model-written lines, against the corpus's. Stuffed titles are told by half of MiniLM, "
            "fine-tuned on the corpus's titles with keywords added. See docs/ready.md.",
            "The click model learned from the Upworthy Research Archive (CC BY 4.0), and the "
            "topics from those that writers chose. The judge of suggested titles learned from "
            "model-labelled lines of the corpus's stories. See docs/titles.md.",
            "The proofreader's dictionary joins SCOWL, LemmInflect and the corpus's word counts. "
            "Its network learned to fill gaps in the training stories, Upworthy's headlines and "
            "WordNet's examples. See docs/hints.md.",
        ]
    )


def _data_section(about: About, sources: Mapping[str, SourceFacts]) -> Iterator[Block]:
    yield Heading("Data")
    yield Paragraph(
        f"Of these English stories, {about.stories:,} were learned from and the rest held out. The "
        "model holds no story's title or text, and no word found in fewer than three stories. Its "
        "title encoder and word vectors began as all-MiniLM-L6-v2 (Apache-2.0)."
    )
    topics = about.unseen_topics is not None  # known only of the public corpus
    header = ["source", "stories", "with a body", "years", "topics"]
    rows = [
        [
            *(name, f"{source.stories:,}", f"{source.bodies:,}", _span(source.years)),
            "general interest" if source.general_interest else "mostly technology",
        ]
        for name, source in sources.items()
    ]
    yield Table(header if topics else header[:-1], [row if topics else row[:-1] for row in rows])


def _limits(about: About) -> Iterator[str]:
    yield "Audience and luck decide more than any text. The score shifts the odds, and no more."
    yield "It has learned what went with claps, not what causes them, nor what is good writing."
    yield "Some of what it learned is fashion: a name or a topic that drew claps may not any more."
    if unseen := about.unseen_topics:
        yield (
            f"It ranks worse on topics and years unlike its data: AUC {unseen.auc:.2f}, against "
            f"{about.familiar_topics.auc:.2f} on familiar ones."
        )
    if about.claps_years:
        yield f"Its clap counts reflect stories of {_span(about.claps_years)}."
    yield "It does not read the body, so it cannot tell good writing from poor."


def _span(years: tuple[int, int] | None) -> str:
    return " to ".join(map(str, dict.fromkeys(years))) if years else "unknown"

"""The networks' figures beside the published ones, and the improved model's beside both."""

from viral_or_nah_training.reporting import Block, Document, Heading, Paragraph, Table
from viral_or_nah_training.studies.news_networks import plots
from viral_or_nah_training.studies.news_networks.classes import CLASSES, HIGH_ABOVE, LOW_BELOW
from viral_or_nah_training.studies.news_networks.experiment import Comparison, Results
from viral_or_nah_training.studies.news_networks.improved import MEMBERS, MIN_RECALL
from viral_or_nah_training.studies.news_networks.networks import BATCH_SIZE
from viral_or_nah_training.studies.news_networks.published import CLASS_SHARES, KEYWORD_CORRELATION


def report(results: Results) -> Document:
    classes = ", ".join(
        f"{name} {share:.1%} (published {published:.1%})"
        for (name, share), published in zip(results.class_shares.items(), CLASS_SHARES, strict=True)
    )
    floors = " and ".join(f"{floor:.0%} of {CLASSES[label]}" for label, floor in MIN_RECALL.items())
    return Document(
        "Three networks on Mashable's shares",
        [
            Paragraph(
                f"{results.articles:,} articles, leaving out {results.incomplete_rows:,} with "
                f"blank cells. Low is under {LOW_BELOW:,} shares and High over {HIGH_ABOVE:,}: "
                f"{classes}. Brackets are 95% intervals from resampling the test articles."
            ),
            *_replication(results),
            *_features(results),
            Heading("The improved model"),
            Paragraph(
                f"The mean of {MEMBERS} gradient-boosted models. They see every predictor, "
                "how many articles came out that day, and how the article's keywords rank "
                "among theirs. Class weights multiply the probabilities, and are chosen on "
                f"validation rows for the best weighted F1 that finds {floors}."
            ),
            *_comparison("On the same random split", results.at_random),
            *_comparison("On the latest articles, trained on earlier ones", results.by_time),
        ],
    )


def _replication(results: Results) -> list[Block]:
    rows = []
    for published in results.published:
        name = published.design.name
        ours = results.at_random.networks[name]
        parameters = results.at_random.training[name].parameters
        rows += [
            [name, "accuracy", f"{published.accuracy:.1%}", f"{ours.accuracy:.1%}"],
            ["", "weighted F1", f"{published.weighted_f1:.3f}", f"{ours.weighted_f1}"],
            ["", "Low recall", f"{published.low_recall:.1%}", f"{ours.recall['Low']:.1%}"],
            ["", "High recall", f"{published.high_recall:.1%}", f"{ours.recall['High']:.1%}"],
            ["", "parameters", f"{published.parameters:,}", f"{parameters:,}"],
        ]
    return [
        Heading("The published networks"),
        Paragraph(
            f"A stratified fifth of the articles is the test (seed {results.seed}), and a fifth of "
            "the rest is for validation. The write-up gives no batch size, epochs or momentum, so "
            f"these are ours: {BATCH_SIZE}, {results.effort.epochs} and 0.9."
        ),
        Table(["network", "measure", "published", "ours"], rows),
        plots.learning_curves(results.at_random.training, "accuracy"),
        plots.learning_curves(results.at_random.training, "loss"),
    ]


def _features(results: Results) -> list[Block]:
    return [
        Heading("The eight features"),
        Paragraph(
            "Pearson correlations on the training rows. The write-up gives one, "
            f"{KEYWORD_CORRELATION} for kw_avg_avg. Rank is among all predictors, by correlation "
            "with the class. A variance inflation factor (VIF) over 5 would mark a feature as "
            "redundant."
        ),
        Table(
            ["feature", "with shares", "with class", "rank", "VIF"],
            [
                [
                    name,
                    f"{check.with_shares:+.3f}",
                    f"{check.with_class:+.3f}",
                    str(check.rank),
                    f"{check.inflation:.2f}",
                ]
                for name, check in results.features.items()
            ],
        ),
        plots.correlations(results.features),
    ]


def _comparison(title: str, comparison: Comparison) -> list[Block]:
    trained = comparison.networks | {"Improved": comparison.improved}
    models = {"Majority class": comparison.majority} | trained
    weights = ", ".join(f"{name} {weight:g}" for name, weight in comparison.class_weights.items())
    return [
        Heading(title, level=3),
        Paragraph(
            f"{comparison.test_articles:,} test articles. The class weights are {weights}. Against "
            f"the best network, weighted F1 changes by {comparison.f1_gain:+.3f}."
        ),
        Table(
            ["model", "accuracy", "weighted F1"],
            [[name, f"{of.accuracy:.1%}", f"{of.weighted_f1}"] for name, of in models.items()],
        ),
        Table(
            ["model", *(f"{name} recall" for name in CLASSES)],
            [[name, *(f"{r:.1%}" for r in of.recall.values())] for name, of in trained.items()],
        ),
        plots.confusion_matrices(trained),
    ]

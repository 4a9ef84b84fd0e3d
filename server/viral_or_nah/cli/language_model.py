"""The options that name a language model on this machine."""

from collections.abc import Callable

import click

from viral_or_nah.jobs.titles.language_model.local import OLLAMA_URL, LanguageModel


def language_model_options(command: Callable[..., None]) -> Callable[..., None]:
    name = click.option(
        "--language-model",
        metavar="NAME",
        help="A model in Ollama or llama.cpp on this machine, to write more titles.",
    )
    url = click.option(
        "--language-model-url",
        metavar="URL",
        help=f"Where it is served, on loopback only.  [default: {OLLAMA_URL}]",
    )
    return name(url(command))


def chosen_language_model(name: str | None, url: str | None) -> LanguageModel | None:
    if name is None and url is not None:
        raise click.UsageError("--language-model-url needs --language-model too.")
    return None if name is None else LanguageModel.at(name, url or OLLAMA_URL)

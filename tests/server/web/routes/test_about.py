from viral_or_nah import __version__
from viral_or_nah.core.chance.about import About


def test_health_names_the_product_its_version_and_its_model(client, model):
    expected = {"product": "viral-or-nah", "version": __version__, "model": model.about.name}
    assert client.get("/v1/health").json == expected


def test_the_model_describes_itself(client, model):
    assert About.model_validate(client.get("/v1/model").json) == model.about

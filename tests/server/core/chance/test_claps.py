"""The chance and the clap range tell one story, whether the audience was fitted or not."""

from pathlib import Path

import numpy as np
import pytest

from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.core.limits import MAX_USUAL_CLAPS
from viral_or_nah.core.report import BASE_RATE

AUDIENCES = [0, *np.geomspace(0.5, MAX_USUAL_CLAPS, 200)]


@pytest.fixture(params=[None, Path(__file__).with_name("format1")], ids=["shipped", "format 1"])
def forecast(request):
    return ModelFolder.read(request.param).manifest.claps


@pytest.mark.parametrize("placed", [False, True])
def test_the_chance_grows_with_the_audience_and_is_never_sure(forecast, placed):
    chances = [forecast.chance(BASE_RATE, placed, usual) for usual in AUDIENCES]
    assert chances == sorted(chances)
    assert 0 < chances[0] < 0.02
    assert 0.95 < chances[-1] < 0.99


@pytest.mark.parametrize("placed", [False, True])
def test_the_chance_agrees_with_the_range(forecast, placed):
    bar = forecast.viral_claps(placed)
    for usual in AUDIENCES:
        chance, claps = forecast.chance(BASE_RATE, placed, usual), forecast.claps(50, placed, usual)
        assert chance < (0.12 if claps.high < bar else 0.5 if claps.median < bar else 1)
        assert chance > (0.8 if claps.low > bar else 0.33 if claps.median > bar else 0)

"""Open whichever networks a model folder holds, and ask them all."""

from collections.abc import Mapping, Sequence

from viral_or_nah.core.chance import format1
from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.chance.folder import CARD_NETWORK, TITLE_NETWORK, VOCABULARY
from viral_or_nah.core.chance.networks import CardNetwork, Members, TitleNetwork
from viral_or_nah.core.chance.vocabulary import Vocabulary
from viral_or_nah.core.document.measurements import Measurements


class Ensemble:
    cards: CardNetwork
    """Quick enough to be asked about each word of a title."""
    _costly: Members

    def __init__(self, files: Mapping[str, bytes]) -> None:
        vocabulary = Vocabulary(files[VOCABULARY].decode().split())
        if TITLE_NETWORK in files:
            self.cards = CardNetwork(files[CARD_NETWORK], vocabulary)
            self._costly = TitleNetwork(files[TITLE_NETWORK])
        else:
            self.cards = format1.CasedCardNetwork(files[CARD_NETWORK], vocabulary)
            self._costly = format1.BodyNetwork(files[format1.BODY_NETWORK], vocabulary)

    def scores(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        """Each member's, by name."""
        return self.cards.scores(stories) | self._costly.scores(stories)

"""The 54 cards, best first."""

from typing import Annotated

from pydantic import AfterValidator

from engine.core.base.errors import Invalid
from engine.core.base.text import Text, _, verbatim

JOKERS = ("RJ", "BJ")
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
PACK = (*JOKERS, *(rank + suit for rank in RANKS for suit in SUITS))

_PLACES = {card: place for place, card in enumerate(PACK)}


def countdown(card: str | None) -> int:
    """A card's place in the round. Having none comes last."""
    return _PLACES[card] if card else len(PACK)


def is_low(card: str | None) -> bool:
    return card is not None and countdown(card) >= countdown("5S")


def card_name(card: str) -> Text:
    if card in JOKERS:
        return _("the red Joker") if card == "RJ" else _("the black Joker")
    return verbatim(card[:-1] + SUITS[card[-1]])


def _checked(card: str) -> str:
    if card.strip().upper() not in PACK:
        raise Invalid(_("That is not a card. Write it like AS, 10H or RJ."))
    return card.strip().upper()


Card = Annotated[str, AfterValidator(_checked)]

"""The Edges that are a bonus on a skill, always or where the table finds that it fits."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Effect, Plus, on
from engine.core.state.abilities.lexicon import Particulars
from engine.core.state.abilities.rows import Row

KNOWLEDGE = "trait:academics trait:battle trait:occult trait:science"
CHARM = "trait:performance trait:persuasion"
# Athletics is these as well as climbing and swimming.
WRESTLING = "for:attack during:grapple during:escape during:push during:interrupt"


def _always(amount: int, when: str) -> Effect:
    return on("roll", Plus(amount=amount), when)


def where_it_fits(amount: int, when: str, unless: str = "") -> Effect:
    return on("roll", Plus(amount=amount), when, unless=unless, is_judged=True)


def _scholar(subject: Particulars) -> list[Effect]:
    return [_always(2, f"trait:{subject.word}") if subject.word else where_it_fits(2, KNOWLEDGE)]


SKILL_EDGES = {
    "alertness": Row(_("Alertness"), _("+2 on Notice."), [_always(2, "trait:notice")]),
    "aristocrat": Row(
        _("Aristocrat"),
        _("+2 to network with the elite, and on Common Knowledge of them."),
        [where_it_fits(2, "trait:persuasion trait:common_knowledge")],
    ),
    "attractive": Row(
        _("Attractive"),
        _("+1 on Performance and Persuasion with those who are drawn to them."),
        [where_it_fits(1, CHARM)],
    ),
    "very_attractive": Row(
        _("Very Attractive"),
        _("+2 on Performance and Persuasion with those who are drawn to them."),
        [where_it_fits(2, CHARM)],
        replaces="attractive",
    ),
    "fame": Row(_("Fame"), _("+1 on Persuasion when recognised."), [where_it_fits(1, "trait:persuasion")]),
    "famous": Row(
        _("Famous"),
        _("+2 on Persuasion when recognised."),
        [where_it_fits(2, "trait:persuasion")],
        replaces="fame",
    ),
    "investigator": Row(
        _("Investigator"),
        _("+2 on Research, and on Notice for clues."),
        [_always(2, "trait:research"), where_it_fits(2, "trait:notice")],
    ),
    "jack_of_all_trades": Row(
        _("Jack-of-All-Trades"),
        _("After study, one missing skill is d4 with no −2. For the d6 of a raise, add it to the sheet."),
        [where_it_fits(2, "unskilled")],
    ),
    "menacing": Row(_("Menacing"), _("+2 on Intimidation."), [_always(2, "trait:intimidation")]),
    "mr_fix_it": Row(_("Mr. Fix It"), _("+2 on Repair."), [_always(2, "trait:repair")]),
    "scholar": Row(_("Scholar"), _("+2 on the knowledge skill that follows its name."), _scholar),
    "streetwise": Row(
        _("Streetwise"),
        _("+2 to network with the underworld, and on Common Knowledge of it."),
        [where_it_fits(2, "trait:persuasion trait:intimidation trait:common_knowledge")],
    ),
    "thief": Row(
        _("Thief"),
        _("+1 on Thievery, and in towns on Stealth and climbing."),
        [_always(1, "trait:thievery"), where_it_fits(1, "trait:stealth trait:athletics", WRESTLING)],
    ),
    "woodsman": Row(
        _("Woodsman"),
        _("+2 on Survival, and on Stealth in the wild."),
        [_always(2, "trait:survival"), where_it_fits(2, "trait:stealth")],
    ),
}

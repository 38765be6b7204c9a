"""What an Edge lets someone do is offered to them alone."""

import pytest

from tests.engine.kit import field, player
from tests.engine.savage.kit import hero, orc, skirmish

SEAT = player("ranger")


def fight(**sheet):
    return skirmish(hero(**sheet), hero("knight"), hero("page", wild_card=False), orc(), orc("goblin"))


@pytest.mark.parametrize(
    ("edge", "do", "trait"), [("rabble_rouser", "test", "taunt"), ("work_the_room", "support", "persuasion")]
)
def test_further_targets(edge, do, trait):
    def fields(*edges):
        return [
            each.name for each in fight(edges=edges).panel("ranger", SEAT, do=do, trait=trait).form.fields
        ]

    assert "others[]" in fields(edge)
    assert "others[]" not in fields()


@pytest.mark.parametrize(("edge", "do"), [("inspire", "inspire"), ("common_bond", "give_benny")])
def test_a_form_that_is_ready_to_send(edge, do):
    form = fight(edges=[edge], bennies=1).panel("ranger", SEAT, do=do).form
    assert (form.fixed["do"], form.why_not) == (do, None)
    assert fight().panel("ranger", SEAT, do=do).form.fixed["do"] != do


@pytest.mark.parametrize(
    ("sheet", "do"), [({"edges": ["liquid_courage"]}, "drink"), ({"conditions": ["berserk"]}, "calm_down")]
)
def test_a_button(sheet, do):
    def offered(**sheet):
        return [each.command["do"] for each in fight(**sheet).panel("ranger", SEAT).buttons]

    assert do in offered(**sheet)
    assert do not in offered()


def test_feint_is_a_chip_that_changes_who_resists():
    def form(**draft):
        return fight(edges=["feint"]).panel("ranger", SEAT, do="test", trait="fighting", **draft).form

    assert [each.value for each in field(form(), "use[]").options] == ["feint"]
    assert form(use=["feint"]).summary.worded().endswith("against Smarts")

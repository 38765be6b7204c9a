"""A caster's presets are likely enough, and the button plain enough, for the budget of taps."""

from playwright.sync_api import expect

from tests.browser.staging import player_acting_for


def test_a_power_on_a_chosen_target_with_a_modifier_is_five_taps(room, phone):
    player = player_acting_for(room, phone, "Mage")
    player.pick("Power", "Protection")
    expect(player.big_button).to_contain_text("Cast Protection on Mage")
    player.aim("Knight")
    player.panel.get_by_role("checkbox", name="Glow").click()
    player.send("Cast Protection on Knight")
    player.reads("Mage casts Protection on Knight")
    assert player.count() <= 5

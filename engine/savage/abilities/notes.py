"""What has no effect on a roll, or none that the sheet's numbers do not hold already."""

from engine.core.base.text import Text, _, pgettext
from engine.core.state.abilities.rows import Row

ROLE_PLAY = _("It is played, not rolled.")
STORY = _("It shapes the story, and changes no roll.")
ON_THE_SHEET = _("What it gives belongs on the sheet, and is not added again.")


def note(name: Text, help: Text) -> Row:
    return Row(name, help, is_a_note=True)


# These are Hindrances, and so Minor or Major.
FLAWS = {
    "arrogant": note(_("Arrogant"), ROLE_PLAY),
    "big_mouth": note(_("Big Mouth"), ROLE_PLAY),
    "bloodthirsty": note(_("Bloodthirsty"), ROLE_PLAY),
    "cautious": note(_("Cautious"), ROLE_PLAY),
    "code_of_honor": note(_("Code of Honor"), ROLE_PLAY),
    "curious": note(_("Curious"), ROLE_PLAY),
    "death_wish": note(_("Death Wish"), ROLE_PLAY),
    "delusional": note(_("Delusional"), ROLE_PLAY),
    "doubting_thomas": note(_("Doubting Thomas"), ROLE_PLAY),
    "driven": note(_("Driven"), ROLE_PLAY),
    "enemy": note(_("Enemy"), STORY),
    "greedy": note(_("Greedy"), ROLE_PLAY),
    "heroic": note(pgettext("Hindrance", "Heroic"), ROLE_PLAY),
    "illiterate": note(_("Illiterate"), STORY),
    "impulsive": note(_("Impulsive"), ROLE_PLAY),
    "jealous": note(_("Jealous"), ROLE_PLAY),
    "loyal": note(_("Loyal"), ROLE_PLAY),
    "obligation": note(_("Obligation"), STORY),
    "overconfident": note(_("Overconfident"), ROLE_PLAY),
    "pacifist": note(_("Pacifist"), ROLE_PLAY),
    "poverty": note(_("Poverty"), STORY),
    "quirk": note(_("Quirk"), ROLE_PLAY),
    "ruthless": note(_("Ruthless"), ROLE_PLAY),
    "secret": note(pgettext("Hindrance", "Secret"), STORY),
    "shamed": note(_("Shamed"), STORY),
    "small": note(pgettext("Hindrance", "Small"), ON_THE_SHEET),
    "stubborn": note(_("Stubborn"), ROLE_PLAY),
    "vengeful": note(_("Vengeful"), ROLE_PLAY),
    "vow": note(_("Vow"), ROLE_PLAY),
    "wanted": note(_("Wanted"), STORY),
}

NOTES = {
    "arcane_background": note(_("Arcane Background"), ON_THE_SHEET),
    "armor": note(_("Armor"), ON_THE_SHEET),
    "beast_master": note(_("Beast Master"), STORY),
    "connections": note(_("Connections"), STORY),
    "expert": note(_("Expert"), ON_THE_SHEET),
    "filthy_rich": note(_("Filthy Rich"), STORY),
    "followers": note(_("Followers"), STORY),
    "linguist": note(_("Linguist"), ON_THE_SHEET),
    "new_powers": note(_("New Powers"), ON_THE_SHEET),
    "power_points": note(_("Power Points"), ON_THE_SHEET),
    "professional": note(_("Professional"), ON_THE_SHEET),
    "rich": note(_("Rich"), STORY),
    "sidekick": note(_("Sidekick"), STORY),
    "size": note(_("Size"), ON_THE_SHEET),
    "tough": note(_("Tough"), ON_THE_SHEET),
}

"""Each rule in a line, as the room's options have it."""

from engine.core.base.text import _
from engine.core.ui.widgets import Rule
from engine.mutant.combat.social import FACTORS
from engine.mutant.sheet.terms import CONDITIONS
from engine.mutant.state.conflict import Conflict


def reference(conflict: Conflict) -> list[Rule]:
    options = conflict.options
    return [
        Rule(
            "dice strength wits empathy",
            _("Skill roll"),
            _(
                "Base dice for the attribute, skill dice and gear dice. One 6 succeeds, and each further "
                "6 buys a stunt."
            ),
        ),
        Rule(
            "modifier",
            _("Modifiers"),
            _("They change the skill dice. Below zero come negative dice, whose 6s cancel successes."),
        ),
        Rule(
            "help",
            _("Help"),
            _(
                "+1 from each of up to three who have the skill. In a conflict it uses their action, "
                "so another player is asked first."
            ),
        ),
        Rule(
            "push",
            _("Push"),
            _(
                "Once, throw again all dice without a symbol. Each base bane is then a trauma and a "
                "Mutation Point, and each gear bane wears the gear."
            ),
        ),
        Rule(
            "attribute reaction mp",
            _("Mutations"),
            _(
                "A mutation costs points and cannot fail. Roll a base die a point: any bane is a "
                "misfire. A reaction stops a damage a point."
            ),
        ),
        Rule(
            "agility initiative",
            _("Initiative"),
            _(
                "Whoever began it goes first. The rest roll a d6 and add Agility. Anyone without Agility "
                "goes last, or where the GM puts them."
            ),
        ),
        Rule("turn", _("A turn"), _("An action and a manoeuvre, or two manoeuvres.")),
        Rule(
            "move",
            _("Movement"),
            _(
                "A link is a manoeuvre, or two if it is Difficult or the enemy is far. Moving away takes "
                "a Move roll, and never leads into or through an enemy's zone."
            ),
        ),
        Rule(
            "range",
            _("Range"),
            _(
                "Shots are −3 at Arm's Length, −1 Short, −2 Long and −3 Distant. Fleeing is −2 at Arm's "
                "Length, −1 Near and +1 from Long."
            )
            if options.range_modifiers
            else _("Engaged is Arm's Length, the same zone Near, one link Short, two Long and more Distant."),
        ),
        Rule("aim aiming", _("Aim"), _("+1 on a shot in this turn.")),
        Rule(
            "parry",
            _("Parrying"),
            _(
                "Said before the attack, for an action. Each 6 on Fight cancels one of the attacker's, "
                "and it can be pushed."
            )
            if options.parry_costs_action
            else _(
                "Said before the attack, and free. Each 6 on Fight cancels one of the attacker's, "
                "and it can be pushed."
            ),
        ),
        Rule(
            "stunt disarm",
            _("Stunts"),
            _("One for each 6 past the first. Damage and stress can be taken again."),
        ),
        Rule(
            "cover armor",
            _("Armour and cover"),
            _(
                "Roll gear dice: each 6 stops a damage. If any gets through, each bane wears it. Cover "
                "counts only against shots."
            ),
        ),
        Rule(
            " ".join(["price", "bargain", *FACTORS]),
            _("Manipulate"),
            _("Each factor is +1 or −1. On a success they agree, for a price that you take or leave."),
        ),
        Rule(
            "threatened",
            _("Intimidate"),
            _("On a success the target yields or attacks. Each further 6 is a doubt."),
        ),
        Rule(
            "heal",
            _("Heal"),
            _(
                "Each 6 gives someone Broken a point back. Each healer has one try, and after damage "
                "there is one in all."
            ),
        ),
        Rule(
            "recover",
            _("Recovery"),
            _("Outside a conflict: grub heals damage, water stress, sleep confusion and company doubt."),
        ),
        *(Rule(f"{condition} {mark.icon}", mark.label, mark.help) for condition, mark in CONDITIONS.items()),
    ]

"""Each rule in a line, as the room's options have it."""

from engine.core.base.text import _, signed
from engine.core.ui.widgets import Rule
from engine.savage.abilities.built_in import ROWS
from engine.savage.sheet.terms import CONDITIONS
from engine.savage.state.fight import Fight
from engine.savage.state.options import Options
from engine.savage.ui.hazard_rules import HAZARDS
from engine.savage.ui.weapon_notes import WEAPON_RULES


def reference(fight: Fight) -> list[Rule]:
    options = fight.options
    return [
        *_rolls(options),
        *_turns(options),
        *_attacks(options),
        *WEAPON_RULES,
        *_harm(options),
        *HAZARDS,
        *_other_actions(options),
        *(Rule(condition, mark.label, mark.help) for condition, mark in CONDITIONS.items()),
        *(Rule(key, edge.name, edge.help) for key, edge in ROWS.items()),
    ]


def _rolls(options: Options) -> list[Rule]:
    return [
        Rule(
            "dice trait outcome die_shows",
            _("Trait roll"),
            _(
                "Reach 4, with a raise for each 4 over. A Wild Card also rolls a d6 and keeps the "
                "better. A missing skill is d4 at −2."
            ),
        ),
        Rule(
            "critical shows_one",
            _("Critical Failure"),
            _("Both dice show 1, or an Extra's die and then a d6. It cannot be rerolled.")
            if options.critical_failure == "double_one"
            else _("The trait die shows 1 and the roll fails. It cannot be rerolled."),
        ),
        Rule(
            "opposed",
            _("Opposed roll"),
            _("The actor must reach 4, and then beat the defender. 4 over is a raise."),
        ),
        Rule(
            "reroll reroll_damage bennies",
            _("Bennies"),
            _(
                "One rerolls a trait or damage, and the better stands. Or it buys a Soak, a card or 5 "
                "Power Points, or ends Shaken."
            ),
        ),
        Rule(
            "free_reroll",
            _("Free reroll"),
            _("As a Benny's, at no cost. It is once a roll, and never after a Critical Failure."),
        ),
        Rule(
            "limited",
            _("Limited action"),
            _("A turn holds only one of Frenzy, Sweep, Inspire, Rabble-Rouser and Work the Room."),
        ),
        Rule(
            "command_range",
            _("Command Range"),
            _(
                "The leader's zone. Leadership helps allied Extras there, "
                "and two leaders' same Edge does not add up."
            ),
        ),
        Rule("wounds", _("Wounds"), _("−1 on trait rolls and Pace for each, to −3 on rolls.")),
        Rule(
            "fatigue",
            _("Fatigue"),
            _("−1 on trait rolls a level. Level {n} Incapacitates.", n=options.fatigue_limit),
        ),
        Rule(
            "support people",
            _("Support"),
            _("+1 on a friend's next trait roll, +2 with a raise, and −2 on a Critical Failure. At most +4."),
        ),
    ]


def _turns(options: Options) -> list[Rule]:
    return [
        Rule(
            "card keep_card",
            _("Cards"),
            _("Jokers go first, then ace to 2. Ties go spades, hearts, diamonds, clubs."),
        ),
        Rule(
            "joker",
            _("Joker"),
            _(
                "+2 on trait and damage rolls this round. Its holder may act at any time. Whoever draws "
                "it, every hero gains a Benny."
            )
            if options.joker_bennies == "players"
            else _(
                "+2 on trait and damage rolls this round. Its holder may act at any time, and that "
                "side's Wild Cards gain a Benny."
            ),
        ),
        Rule(
            "actions",
            _("Several actions"),
            _("Two actions are each at −2, and three at −4. Free rolls are spared."),
        ),
        Rule(
            "running",
            _("Running"),
            _("−2 on every trait roll for the rest of the round.")
            if options.running_penalty == "round"
            else _("−2 on that turn's actions."),
        ),
        Rule(
            "move",
            _("Movement"),
            _("Walk one link, or two at Pace 8. Running adds one from Pace 6. A Difficult link counts two.")
            if options.mode == "zones"
            else _("Move up to Pace in inches, plus a d6 when running. Standing up costs 2."),
        ),
        Rule(
            "deal interrupt",
            _("Interrupt"),
            _(
                "From Hold, beat the acting foe at Athletics to go first, or else go straight after. "
                "Before an ally there is no roll."
            ),
        ),
        Rule(
            "warning",
            _("Ambush"),
            _("The ambushers start on Hold. Enemies who fail Notice get no card in round 1."),
        ),
        Rule(
            "free_attack",
            _("Withdrawing"),
            _("Each engaged foe who can act gets a free melee attack first, once a round.")
            if options.free_attack_limit
            else _("Each engaged foe who can act gets a free melee attack first, every time."),
        ),
    ]


def _attacks(options: Options) -> list[Rule]:
    return [
        Rule(
            "parry unarmed_defender",
            _("Melee"),
            _("Fighting against Parry. Someone with no weapon or shield has −2 Parry against a weapon."),
        ),
        Rule(
            "range",
            _("Range"),
            _(
                "Shots must reach 4. Medium range is −2 and long −4. Extreme, on the tape, is −8 and "
                "needs Aim."
            ),
        ),
        Rule(
            "cover",
            _("Cover"),
            _("Shots are −2, −4 or −6, and impossible at total cover. Lying prone counts as −4 from afar."),
        ),
        Rule(
            "light located",
            _("Light and smoke"),
            _(
                "Dim is −2, dark −4 and pitch −6, or smoke if that is worse. In pitch darkness an "
                "unknown place takes Notice first."
            ),
        ),
        Rule(
            "scale",
            _("Scale"),
            _("The target's Scale less the attacker's: +2 from Size 4, and −2 at Size −2."),
        ),
        Rule(
            "into_melee bystander",
            _("Shots in melee"),
            _(
                "−2 at someone engaged. A miss with a 1 on the trait die, or a 2 with a shotgun, may hit "
                "a bystander."
            )
            if options.shooting_in_melee == "campaign"
            else _(
                "One's own opponent is shot against Parry, and shooting past it leaves one Vulnerable. A "
                "1 may hit a bystander."
            ),
        ),
        Rule(
            "recoil share die",
            _("Rate of Fire"),
            _("One die a shot, shared out after the roll. Two or more are at −2 for Recoil, unless braced."),
        ),
        Rule("shotgun", _("Shotgun"), _("+2 to hit, and 3d6, 2d6 or 1d6 damage by range.")),
        Rule(
            "called",
            _("Called shot"),
            _("A limb is −2, a hand −4, the head −4 with +4 damage, and a tiny gap −6."),
        ),
        Rule(
            "aim",
            _("Aim"),
            _(
                "A whole turn. The next turn's first shot ignores 4 points of range, cover, called shot "
                "and Scale, or is +2."
            )
            if options.aim_bonus
            else _(
                "A whole turn. The next turn's first shot ignores 4 points of range, cover, called shot "
                "and Scale."
            ),
        ),
        Rule(
            "gang_up",
            _("Gang Up"),
            _(
                "+1 for each other attacker engaged with the target, less the target's allies in that "
                "melee. At most +4."
            ),
        ),
        Rule("wild", _("Wild Attack"), _("+2 to hit and damage, but Vulnerable.")),
        Rule(
            "drop", _("The Drop"), _("+4 to hit and damage. Vulnerable and an unarmed defender add nothing.")
        ),
        Rule("off_hand", _("Off hand"), _("−2 to hit.")),
        Rule(
            "target_prone",
            _("Prone target"),
            _(
                "A melee attacker has {bonus}, and the target −2 Parry.",
                bonus=signed(options.prone_attacker_bonus),
            ),
        ),
        Rule(
            "exposed scatter evasion",
            _("Area attack"),
            _(
                "One roll at the zone. Where it can be evaded, Agility at {n} avoids it. The prone "
                "take 4 less.",
                n=signed(options.evasion_modifier),
            ),
        ),
        Rule(
            "suppress",
            _("Suppressive fire"),
            _(
                "One roll against each target, for three times the rounds. A success Distracts, and a "
                "raise hits too."
            ),
        ),
    ]


def _harm(options: Options) -> list[Rule]:
    return [
        Rule(
            "toughness strength weapon doubled",
            _("Damage"),
            _(
                "Toughness or more Shakes, with a Wound for each 4 over. Shaken on Shaken is a Wound. A "
                "raise to hit adds a d6."
            )
            if options.raise_die == "everyone"
            else _(
                "Toughness or more Shakes, with a Wound for each 4 over. Shaken on Shaken is a Wound. A "
                "Wild Card's raise to hit adds a d6."
            ),
        ),
        Rule(
            "soak",
            _("Soak"),
            _(
                "A Benny buys a Vigor roll with the older Wounds counted. The success and each raise "
                "remove a Wound."
            )
            if options.soak_wound_penalty
            else _(
                "A Benny buys a Vigor roll with no Wound penalty. The success and each raise remove a Wound."
            ),
        ),
        Rule(
            "stunned",
            _("Coming round"),
            _("A Vigor success ends Stunned and Prone, and leaves one Vulnerable. A raise ends that too.")
            if options.stunned_stands
            else _(
                "A Vigor success ends Stunned, and leaves one Prone and Vulnerable. A raise leaves Prone."
            ),
        ),
        Rule(
            "death",
            _("Incapacitation"),
            _("Past the last Wound, roll Vigor: a failure is Dying, and a second failed Dying roll is death.")
            if options.incapacitation == "campaign"
            else _(
                "Past the last Wound, roll Vigor and an injury. While Dying, a failure kills and a raise "
                "stabilises."
            ),
        ),
        Rule(
            "heal",
            _("Healing"),
            _(
                "In a fight it makes the Dying stable. Afterwards it heals a Wound, or two with a raise, "
                "as five days of rest may. A Critical Failure adds one."
            ),
        ),
        Rule(
            "pass_time",
            _("The golden hour"),
            _(
                "Healing is for Wounds under an hour old, and takes ten minutes a Wound. Each healer has "
                "one try, until the patient is Wounded again."
            ),
        ),
        Rule(
            "end_fight dying_roll",
            _("After a fight"),
            _(
                "Passing conditions, cover and powers end, and whoever stayed conscious gets up. The "
                "Dying go on rolling."
            ),
        ),
    ]


def _other_actions(options: Options) -> list[Rule]:
    return [
        Rule(
            "test",
            _("Test"),
            _(
                "A skill against its linked attribute. It leaves the target Distracted or Vulnerable, "
                "and a raise Shakes."
            ),
        ),
        Rule(
            "grapple",
            _("Grapple"),
            _("Opposed Athletics. A success Entangles, and a raise or a second success Binds."),
        ),
        Rule(
            "escape",
            _("Escape"),
            _("Strength or Agility. A success is one step better, and a raise frees.")
            if options.escape == "campaign"
            else _("Athletics, or Strength at −2. A success is one step better, and a raise frees."),
        ),
        Rule(
            "push",
            _("Push away"),
            _(
                "Opposed Strength or Athletics ends the engagement. The target rolls Athletics or falls, "
                "at −2 after a raise."
            ),
        ),
        Rule(
            "disarm",
            _("Disarm"),
            _(
                "Hit the item, and the holder rolls Strength against the damage. Or Shake the holder, "
                "who then rolls Strength."
            ),
        ),
        Rule(
            "more",
            _("A power's targets"),
            _(
                "One target or one area, unless its card prices more. Light hinders any hostile power. "
                "Cover, Aim, called shots and The Drop count only for damage to one target."
            ),
        ),
        Rule(
            "modifiers short",
            _("Power modifiers"),
            _(
                "Each adds to the cost, and lasts as the power does. Shorting pays less, at −1 a point, "
                "and any failure is then critical."
            ),
        ),
        Rule(
            "disruption",
            _("Disruption"),
            _("A caster who is Shaken, Stunned or Wounded rolls Smarts, or all their running powers end."),
        ),
        Rule(
            "shakes_off tradition",
            _("Shaking off"),
            _(
                "The victim rolls as each later turn ends. A success ends the power, or halves a raise's. "
                "Against Dispel, another tradition is +2."
            ),
        ),
        Rule(
            "power effect renew",
            _("Powers"),
            _(
                "Under 4 a power fails and costs 1. It lasts to the end of the caster's turn in its last "
                "round. A point a target renews it."
            ),
        ),
    ]

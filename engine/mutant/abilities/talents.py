"""The talents: those of each role, and those that anyone may have."""

from engine.core.base.text import Text, _, pgettext
from engine.core.state.abilities.effect import Effect, Plus, Price, Procedure, on
from engine.core.state.abilities.rows import Particulars, Row
from engine.mutant.abilities.shorthand import bonus, judged_bonus, knack, rolled_with

# Where the command says what the roll is for, nobody need judge.
AT_THE_BENCH = "during:build during:repair"


def _more_doubt(during: str) -> list[Effect]:
    return [on("damage", Plus(amount=1), f"during:{during} trauma:doubt")]


def _specialist(of: Particulars) -> list[Effect]:
    if not of.word:
        return [judged_bonus(2, "fight shoot")]
    return [on("roll", Plus(amount=2), f"weapon:{of.word}")]


def _for_the_table(name: Text) -> Row:
    return Row(name, _("Zonedeck has no rule for it. Write its sentences, or apply it at the table."))


OF_A_ROLE = {
    "barge_through": Row(
        _("Barge Through"), _("Move is rolled with Strength."), [rolled_with("strength", "skill:move")]
    ),
    "mean_streak": Row(
        _("Mean Streak"), _("Intimidate does 1 more doubt, when it does any."), _more_doubt("intimidate")
    ),
    "sucker_punch": Row(
        _("Sucker Punch"), _("Bare hands do 2 damage."), [on("damage", Plus(amount=1), "unarmed")]
    ),
    "inventor": Row(
        _("Inventor"),
        _("+2 on Jury-Rig to build something."),
        [bonus(2, "jury_rig", "during:build"), judged_bonus(2, "jury_rig", AT_THE_BENCH)],
    ),
    "tinkerer": Row(
        _("Tinkerer"),
        _("+2 on Jury-Rig to repair something."),
        [bonus(2, "jury_rig", "during:repair"), judged_bonus(2, "jury_rig", AT_THE_BENCH)],
    ),
    "motorhead": Row(
        _("Motorhead"),
        _("+1 to ram with a vehicle, flee in one or repair one."),
        [judged_bonus(1, "fight move jury_rig")],
    ),
    "monster_hunter": Row(
        _("Monster Hunter"), _("+2 on Scout to study a creature."), [judged_bonus(2, "scout")]
    ),
    "scavenger": Row(
        pgettext("mutant", "Scavenger"),
        _("+2 on Find the Path when looking for artifacts."),
        [judged_bonus(2, "find_the_path")],
    ),
    "rot_finder": Row(
        _("Rot Finder"),
        _("A stunt of Find the Path buys a way with less Rot."),
        [on("rolled", Procedure(name="finds_a_clean_way"), "skill:find_the_path stunt", is_judged=True)],
    ),
    "vicious_creep": Row(
        _("Vicious Creep"), _("Manipulate does 1 more doubt, when it does any."), _more_doubt("manipulate")
    ),
    "wheeler_dealer": Row(
        _("Wheeler Dealer"),
        _("Make a Deal yields double."),
        [on("rolled", Procedure(name="yields_double"), "skill:make_a_deal success")],
    ),
    "fight_dog": Row(_("Fight Dog"), _("+2 when the dog attacks."), [bonus(2, "sic_a_dog", "during:attack")]),
    "bloodhound": Row(
        _("Bloodhound"), _("+2 on Sic a Dog to track."), [judged_bonus(2, "sic_a_dog", "during:attack")]
    ),
    "mutants_best_friend": Row(
        _("Mutant's Best Friend"),
        _("The dog helps with Endure and Move, from the same zone."),
        [bonus(1, "endure move", "with_dog")],
    ),
    "agitator": Row(
        _("Agitator"),
        _("+2 on Inspire for a Fight or Shoot roll."),
        [bonus(2, "inspire", "inspires:fight inspires:shoot")],
    ),
    "bonesaw": Row(
        _("Bonesaw"),
        _("+2 on Heal for a critical injury, but not to raise the Broken."),
        [bonus(2, "heal", "during:treat during:care")],
    ),
    "commander": Row(
        _("Commander"), _("+2 on Command to send the gang to fight."), [bonus(2, "command", "order:fight")]
    ),
    "racketeer": Row(
        _("Racketeer"), _("+2 on Command to send the gang to extort."), [bonus(2, "command", "order:extort")]
    ),
    "gunslingers": Row(_("Gunslingers"), _("The gang has guns."), [knack("armed_gang")]),
    "resilient": Row(
        pgettext("mutant", "Resilient"),
        _("+2 on Shake It Off against damage."),
        [bonus(2, "shake_it_off", "trauma:damage")],
    ),
    "cynic": Row(
        _("Cynic"), _("+2 on Shake It Off against doubt."), [bonus(2, "shake_it_off", "trauma:doubt")]
    ),
    "rebel": Row(_("Rebel"), _("Each success of Shake It Off is +1 on the next action."), [knack("rebels")]),
}

OF_ANYONE = {
    "archeologist": Row(
        _("Archeologist"), _("+2 on Comprehend for old buildings."), [judged_bonus(2, "comprehend")]
    ),
    "gadgeteer": Row(
        pgettext("mutant", "Gadgeteer"), _("+2 on Comprehend for artifacts."), [judged_bonus(2, "comprehend")]
    ),
    "bodyguard": Row(
        _("Bodyguard"), _("A free Move roll takes a hit meant for a friend in the zone."), [knack("guards")]
    ),
    "coward": Row(
        _("Coward"), _("A free Move roll passes a shot to a willing friend in the zone."), [knack("cowers")]
    ),
    "cool_head": Row(_("Cool Head"), _("Move is rolled with Wits."), [rolled_with("wits", "skill:move")]),
    "fast_draw": Row(_("Fast Draw"), _("Drawing takes no manoeuvre."), [knack("draws_fast")]),
    "flyweight": Row(
        _("Flyweight"), _("A parry is rolled with Agility."), [rolled_with("agility", "during:parry")]
    ),
    "never_surrender": Row(
        _("Never Surrender"),
        _("Broken by damage, they have one Endure roll to get up, with a point of Strength a success."),
        [knack("never_surrenders")],
    ),
    "loner": Row(_("Loner"), _("Hours alone restore Empathy, as company does."), [knack("needs_no_company")]),
    "light_eater": Row(_("Light Eater"), _("Needs grub only every second day."), [knack("eats_little")]),
    "pack_mule": Row(_("Pack Mule"), _("Carries twice as much."), [knack("carries_double")]),
    "butcher": Row(
        _("Butcher"),
        _("A slain monster that is no swarm gives its Strength in tainted grub."),
        [knack("butchers")],
    ),
    "combat_veteran": Row(
        _("Combat Veteran"), _("Rolls two initiative dice, and keeps the better."), [knack("veteran")]
    ),
    "sharpshooter": Row(_("Sharpshooter"), _("Aiming is +2."), [bonus(1, "shoot", "aimed")]),
    "hard_hitter": Row(
        _("Hard Hitter"),
        _("+1 damage in melee, for the turn's manoeuvre."),
        [on("damage", Plus(amount=1), "melee", cost=Price(of="manoeuvre", amount=1))],
    ),
    "weapon_specialist": Row(
        _("Weapon Specialist"),
        _("+2 with one kind of weapon. Name it in brackets, as in “Weapon Specialist (bow)”."),
        _specialist,
    ),
    "stoic": Row(_("Stoic"), _("Endure is rolled with Wits."), [rolled_with("wits", "skill:endure")]),
    "personal_arithmetic": Row(
        _("Personal Arithmetic"),
        _("Manipulate is rolled with Wits."),
        [rolled_with("wits", "skill:manipulate")],
    ),
    "therapist": Row(
        _("Therapist"),
        _("+2 on Heal for someone Broken by confusion or doubt."),
        [bonus(2, "heal", "during:raise trauma:confusion trauma:doubt")],
    ),
    "sleepless": Row(
        pgettext("talent", "Sleepless"), _("Needs sleep only every second day."), [knack("sleeps_little")]
    ),
    "zone_cook": Row(
        _("Zone Cook"),
        _("A success of Know the Zone cleans their tainted grub, or else their water."),
        [
            on(
                "rolled",
                Procedure(name="cleans_rations"),
                "skill:know_the_zone success tainted",
                is_judged=True,
            )
        ],
    ),
    "workhorse": Row(
        _("Workhorse"),
        _("+2 on the Ark's projects."),
        [on("roll", Plus(amount=2), "during:roll at_ease", is_judged=True)],
    ),
    "assassin": _for_the_table(pgettext("mutant", "Assassin")),
    "bad_omens": _for_the_table(_("Bad Omens")),
    "counselor": _for_the_table(_("Counselor")),
    "good_footwork": _for_the_table(_("Good Footwork")),
    "jack_of_all_trades": _for_the_table(_("Jack of All Trades")),
}

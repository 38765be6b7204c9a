"""The forms of harm without a blow: the GM's damage, Fear, hardships, and a monster's breath."""

from engine.core.base.model import Json
from engine.core.base.text import Mention, Text, _, verbatim
from engine.core.state.abilities.effect import Harm
from engine.core.state.seat import Seat
from engine.core.state.zones import SMOKES
from engine.core.ui.harm_form import HarmForm
from engine.core.ui.widgets import Form
from engine.savage.hazards.breath import Breathe, breath_of
from engine.savage.hazards.fear import FRIGHTS, Fear, fear_of
from engine.savage.hazards.hardships import BRUISES, THICK_SMOKE, Hardship
from engine.savage.hazards.mishaps import ApplyDamage
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import SOURCES, source_name, trait_name
from engine.savage.state.fight import Fight
from engine.savage.ui.forms.areas import pick_zone, place, tick
from engine.savage.ui.forms.fields import FormBuilder, others

WAYS = {"total": _("A total"), "dice": _("Dice"), "fall": _("A fall"), "fire": _("Fire")}
FALLS = {
    dice: _("{inches}″, or {metres} m: {dice}", inches=2 * n, metres=4 * n, dice=dice)
    for n in range(1, 11)
    for dice in [f"{n}d6+{n}"]
}
FIRES = {
    "1d6": _("A small flame: d6"),
    "2d6": _("A blaze: 2d6"),
    "3d6": _("A flamethrower: 3d6"),
    "5d6": _("Lava: 5d6"),
}
KINDLING = {"": _("No"), "6": _("On a 6"), "4": _("On 4 or more"), "2": _("On 2 or more")}
HARDSHIPS = {
    "bumps": ("athletics", _("A failure is a level of Fatigue that takes a day to pass.")),
    "smoke": ("vigor", _("A failure is a level of Fatigue.")),
}


@HarmForm
def damage(form: FormBuilder, whom: Mention) -> Form:
    given = form.given
    usual = "fall" if given.get("snow") or given.get("water") else "dice" if given.get("roll") else "total"
    way = form.aside("way", _("Given as"), WAYS, usual)
    if way == "total":
        form.number("amount", _("Damage"))
    elif way == "dice":
        form.text("roll", _("Damage"), "2d6")
    elif way == "fall":
        form.pick("roll", _("Height"), FALLS, kind="menu")
        form.number("snow", _("Feet of snow"))
        form.toggle("water", _("Into water"), _("Athletics halves it, and a raise avoids it."), rare=False)
    else:
        form.pick("roll", _("Damage"), FIRES, kind="menu")
    form.number("ap", _("AP"))
    _pick_source(form, "fire" if way == "fire" else "", way)
    if form.values.get("source") == "fire":
        form.pick("catches", _("Catches fire"), KINDLING, "6" if way == "fire" else "", "menu")
    rest = {each.id: verbatim(each) for each in form.scene.cast if each.id != form.values.get("target")}
    also = [form.scene[each] for each in form.ticks("targets", _("Also"), rest, rare=True)]
    submit = _("Apply damage to {target}", target=[whom, *also] if also else whom)
    return form.form(ApplyDamage, submit, _("From a fall, a trap, or dice rolled on the table."))


def _pick_source(form: FormBuilder, default: str, made_for: str) -> None:
    """With any other that someone's defences name. It is in sight only if there is such a one."""
    seen = [who for who in form.scene.cast if form.seat.is_gm or who.is_hero]
    grants = (
        each for who in seen for point in ("damage_taken", "wounds_taken") for each in who.grants(point)
    )
    tags = [tag for each in grants for tag in (*each.effect.when, *each.effect.unless)]
    named = [tag.removeprefix("source:") for tag in tags if tag.startswith("source:")]
    sources: dict[str, Text] = {each: source_name(each) for each in [*SOURCES, *named, default] if each}
    form.depends_on("source_of", made_for, "source", "catches")
    choices = {"": _("Nothing special"), **sources}
    form.pick("source", _("Source"), choices, default, "menu", rare=not (named or default))


def fear_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    """It starts from the selected creature's own Fear, if it has one."""
    able, own = [each for each in fight.cast if each.is_fighting], fear_of(fight, who)
    source = given.get("source") or (own and own.source)
    form = FormBuilder(fight, seat, given, **({"source": source} if source else {}))
    form.pick(
        "kind", _("Kind"), {str(kind): name for kind, name in FRIGHTS.items()}, own.kind if own else None
    )
    form.number("modifier", _("Modifier"), own.modifier if own else 0, least=-30, most=30)
    likely = own.targets if own else [each.id for each in able if each.is_hero]
    form.ticks("targets", _("Who"), {each.id: verbatim(each) for each in able}, likely)
    return form.form(
        Fear, _("Ask them to face Fear"), _("A Spirit roll, and the Fear table if it is called for.")
    )


def breath_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    tick(form, pick_zone(form, who, Breathe), others(form, who), lambda each: not each.is_down)
    deeds = (each.effect.do for each in breath_of(fight, who))
    if harm := next((each for each in deeds if isinstance(each, Harm) and each.of == "damage"), None):
        form.text("roll", _("Damage"), harm.amount)
        _pick_source(form, harm.source or "", who.id)
    summary = _("It takes the whole turn. Those who are exposed may evade.")
    return form.form(Breathe, _("Breathe on {target}", target=place(form)), summary)


def hardship_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form, able = FormBuilder(fight, seat, given), [each for each in fight.cast if each.is_fighting]
    kind = form.pick("kind", _("Kind"), {"bumps": BRUISES, "smoke": SMOKES[THICK_SMOKE]})
    form.number("modifier", _("Modifier"), least=-30, most=30)
    form.ticks("targets", _("Who"), {e.id: verbatim(e) for e in able}, [e.id for e in able if e.is_hero])
    trait, summary = HARDSHIPS[kind]
    return form.form(Hardship, _("Ask them to roll {trait}", trait=trait_name(trait)), summary)

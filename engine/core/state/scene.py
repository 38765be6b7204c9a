"""The state that every game shares: who is on the table, where they stand and whose turn it is."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar, get_args

from pydantic import Field, model_validator

from engine.core.base.changes import Change, Path, difference, unmade
from engine.core.base.errors import Invalid, Refusal
from engine.core.base.field_flags import EDITABLE, LASTING, OPEN, PASSING, PLACED, PUBLIC, READABLE, WORN
from engine.core.base.model import MAX_COMBATANTS, CombatantId, Count, Frozen, Id, Json, Label, Model, Notes
from engine.core.base.text import Masks, Name, Named, Text, _, verbatim
from engine.core.state.conditions import ConditionT, HasConditions
from engine.core.state.dice import Dice, Modifier
from engine.core.state.items import Carried, Markers
from engine.core.state.namesakes import UNCOUNTED, numbered, places
from engine.core.state.zones import FEWEST_ZONES, WRONG_SIZE, ZoneMap

MOST_DEPARTED = 100

HEROES = "heroes"
FOES = "foes"
NEUTRAL = "neutral"
SIDE_NAMES = {HEROES: _("Heroes"), FOES: _("Foes"), NEUTRAL: _("Neutral")}

Allegiance = Literal["hero", "foe", "neutral"]

Colour = Literal["blue", "red", "green", "purple", "orange", "teal", "pink", "grey"]
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Side(Frozen):
    name: Label | None = None
    colour: Colour
    # Nobody's enemy.
    neutral: bool = False


# A scene has it from when someone joins it.
READY_MADE = {NEUTRAL: Side(colour="green", neutral=True)}


class Options(Model):
    dice: Dice = "rolled"
    open_numbers: bool = False
    odds: bool = True


class Combatant(Model, Named):
    """A sheet with its present state. Each game adds its own fields, and flags them (see `field_flags`)."""

    # Conditions that belong to the running of turns, which taking back an old action leaves alone.
    STANCES: ClassVar[frozenset[str]] = frozenset()

    id: Annotated[Id | Literal[""], EDITABLE, PLACED] = ""
    name: Annotated[Label, EDITABLE]
    public_name: Label | None = None
    # Its place among its namesakes, by its true name and by the one that players know.
    place_by_name: Annotated[Count, PASSING] = UNCOUNTED
    place_in_public: Annotated[Count, PASSING] = UNCOUNTED
    side: Annotated[Label, EDITABLE] = FOES
    zone: Annotated[Id | None, EDITABLE, PLACED] = None
    group: Annotated[Label | None, READABLE, PLACED] = None
    portrait: Annotated[Id | None, EDITABLE] = None
    # None is guessed from the name that players know.
    silhouette: Annotated[Id | None, EDITABLE] = None
    hidden: Annotated[bool, PLACED] = False
    # Hidden only until they first act, or only because their zone is.
    lurks: bool = False
    veiled: Annotated[bool, PASSING] = False
    # An ally who came with a prepared scene, and stays behind in it.
    of_the_scene: Annotated[bool, READABLE, PLACED] = False
    # One of the party who has changed sides, and still goes on to the next scene.
    was_a_hero: Annotated[bool, PLACED] = False
    open_numbers: bool = False
    notes: Notes = ""
    dice: Annotated[Dice | None, EDITABLE] = None
    engaged: Annotated[list[CombatantId], Field(max_length=MAX_COMBATANTS), READABLE, PLACED] = []
    markers: Annotated[Markers, WORN] = []
    last_weapon: Annotated[Id | None, READABLE, PASSING] = None
    last_target: Annotated[CombatantId | None, READABLE, PASSING] = None

    @classmethod
    def editable_fields(cls) -> set[str]:
        """All that a player may set."""
        return cls.fields_flagged(EDITABLE)

    @classmethod
    def secret_fields(cls) -> set[str]:
        """What players neither see nor set, even on their own hero."""
        return cls.model_fields.keys() - cls.fields_flagged(READABLE, EDITABLE, OPEN, PUBLIC)

    @property
    def is_down(self) -> bool:
        """Whether this combatant is out of the fight."""
        raise NotImplementedError

    @property
    def is_fighting(self) -> bool:
        """Whether a side that has only this combatant left is still in the fight."""
        return not self.is_down

    @property
    def items(self) -> Sequence[Carried]:
        """All that can be taken in hand."""
        raise NotImplementedError

    @property
    def marker_modifiers(self) -> list[Modifier]:
        """What the GM's marks add to every roll."""
        return [
            Modifier(id=each.id, value=each.modifier, reason=verbatim(each.name))
            for each in self.markers
            if each.modifier
        ]

    @property
    def is_hero(self) -> bool:
        return self.side == HEROES

    @property
    def is_unseen(self) -> bool:
        """Whether players must not even know that it is there."""
        return self.hidden and not self.is_hero

    @property
    def is_disguised(self) -> bool:
        return self.public_name not in (None, self.name)

    @property
    def label(self) -> str:
        """Its true name, with a number if another had that name first."""
        return numbered(self.name, self.place_by_name)

    @property
    def known_as(self) -> str:
        """Its label for players."""
        return numbered(self.public_name or self.name, self.place_in_public)

    def as_name(self) -> Name:
        return Name(self.label, None if self.hidden else self.known_as, self.id)

    @property
    def is_counted(self) -> bool:
        """Whether it has its places among its namesakes. The unseen have none in public."""
        return bool(self.place_by_name) and bool(self.place_in_public) != self.is_unseen

    def forget_places(self) -> None:
        """Under a new name, it comes after those who had that name already."""
        self.place_by_name = self.place_in_public = UNCOUNTED

    def lasting(self) -> Json:
        """All that can be taken back. Being in a hidden zone is the zone's state, and not its own."""
        sheet = self.model_dump(mode="json", exclude=self.fields_flagged(PASSING))
        return sheet | {"hidden": False} if self.veiled else sheet

    def as_sheet(self, without: Iterable[str] = ()) -> Json:
        """To be added at any table."""
        return self.model_dump(mode="json", exclude=self.fields_flagged(PASSING, PLACED).union(without))

    def is_ally_of(self, other: "Combatant") -> bool:
        return self.side == other.side

    def check_beside(self, other: "Combatant") -> None:
        if self.zone != other.zone:
            raise Refusal(_("{target} is in another zone.", target=other))


C = TypeVar("C", bound=Combatant)


class Scene(Model, Generic[C]):
    """Everything that undo takes back."""

    options: Options = Options()
    notes: Annotated[Notes, LASTING] = ""
    map: Annotated[ZoneMap, LASTING] = ZoneMap()
    sides: dict[str, Side] = {HEROES: Side(colour="blue"), FOES: Side(colour="red")}
    combatants: dict[str, C] = {}
    markers: Annotated[Markers, LASTING] = []
    round: int = 0
    turn: list[str] = []
    # Rises whenever the turn changes hands, so that a late "end turn" can be told from a timely one.
    turn_count: int = 0
    # Hidden foes whose turn has come, each with its round. They hold up nobody, and act when the GM likes.
    unplayed: dict[str, int] = {}
    # The log entries whose effects the GM has taken back, each with the entry that did so.
    taken_back: dict[str, str] = {}
    # By entry, the changes of those that were left standing only because it had made them too.
    handed_on: dict[str, list[Change]] = {}
    # The masks of whoever has left the table, which the players' log must go on wearing.
    departed: dict[str, str | None] = {}
    # The group and the name of each who has left one, as it may yet be given a public name.
    former_members: dict[str, tuple[str, str]] = {}
    # What the running command has restated, on its way to the log entry.
    restated: list[Change] = Field(default=[], exclude=True)

    @model_validator(mode="after")
    def _has_its_cast_in_order(self) -> Self:
        if len(self.combatants) > MAX_COMBATANTS:
            raise Invalid(_("A room holds at most {limit} combatants.", limit=MAX_COMBATANTS))
        if any(key != who.id for key, who in self.combatants.items()):
            raise Invalid(_("Each combatant must be listed under its own id."))
        if not all(who.place_by_name for who in self.combatants.values()):
            self.tell_apart()
        return self

    def __getitem__(self, combatant_id: str) -> C:
        if combatant_id not in self.combatants:
            raise nobody_called(combatant_id)
        return self.combatants[combatant_id]

    @property
    def cast(self) -> list[C]:
        return list(self.combatants.values())

    @property
    def in_sight(self) -> list[C]:
        """Those who set the pace of a fight. The unseen must not, or it would tell of them."""
        return [who for who in self.combatants.values() if not who.is_unseen]

    @property
    def in_fight(self) -> bool:
        return self.round > 0

    @property
    def uses_zones(self) -> bool:
        return True

    def map_for(self, is_gm: bool) -> ZoneMap:
        return self.map if is_gm else self.map.revealed

    def check_map(self) -> None:
        if not self.uses_zones:
            raise Refusal(
                _("This scene is measured with a tape, and has no map. Change that in the options.")
            )
        if len(self.map.zones) < FEWEST_ZONES:
            raise Refusal(WRONG_SIZE)

    def check_in_fight(self) -> None:
        if not self.in_fight:
            raise Refusal(_("Start the fight first."))

    def is_acting(self, who: C) -> bool:
        return who.id in self.turn or who.id in self.unplayed

    def is_waiting(self, who: C) -> bool:
        """Outside a fight there are no turns to wait for."""
        return self.in_fight and not self.is_acting(who)

    def card_of(self, who: C) -> tuple[str, ...]:
        """What those who share a turn have in common."""
        return (who.id,)

    def check_turn_of(self, who: C) -> None:
        if self.is_waiting(who):
            raise Refusal(_("It is not the turn of {who}.", who=who))

    @property
    def sides_on_offer(self) -> dict[str, Side]:
        return self.sides | {key: side for key, side in READY_MADE.items() if key not in self.sides}

    def allegiance(self, who: Combatant) -> Allegiance:
        side = self.sides.get(who.side)
        return "hero" if who.is_hero else "neutral" if side and side.neutral else "foe"

    def are_enemies(self, one: Combatant, other: Combatant) -> bool:
        return not one.is_ally_of(other) and "neutral" not in (self.allegiance(one), self.allegiance(other))

    def enemies_of(self, combatant: Combatant) -> list[C]:
        return [other for other in self.combatants.values() if self.are_enemies(combatant, other)]

    def set_options(self, changes: Json) -> None:
        self.options = self.options.model_validate(self.options.model_dump() | changes)

    def take_the_stage(self, prepared: Self) -> None:
        """Take all of a prepared scene but its cast. Whoever is here stays, and starts at its entrance."""
        self.map, self.markers, self.notes = prepared.map, prepared.markers, prepared.notes
        staying = dict.fromkeys([HEROES, *(who.side for who in self.cast if who.side != FOES)])
        self.sides = prepared.sides | {side: self.sides[side] for side in staying}
        for who in self.cast:
            who.zone, who.engaged, who.veiled, who.of_the_scene = self.map.entrance, [], False, False

    def share_unchanged(self, earlier: Self) -> None:
        """Once a scene is final. One copy of whoever has not changed then serves both, in half the memory."""
        for who in earlier.cast:
            if who.id in self.combatants and vars(self[who.id]) == vars(who):
                self.combatants[who.id] = who

    def lasting(self, ids: Sequence[str]) -> Json:
        """All that can be taken back, of the scene and of these combatants."""
        combatants = {each: self.combatants[each].lasting() for each in ids if each in self.combatants}
        return self.model_dump(mode="json", include=self.fields_flagged(LASTING)) | {"combatants": combatants}

    def changes_since(self, earlier: Self, apart_from: Sequence[Change] = ()) -> list[Change]:
        was, now = earlier.combatants, self.combatants
        ids = [each for each in was | now if not _is_same(was.get(each), now.get(each))] + touched(apart_from)
        return list(difference(earlier.lasting(ids), unmade(self.lasting(ids), apart_from)))

    def gain(self, who: HasConditions[ConditionT], condition: ConditionT) -> None:
        """A condition that was there is restated, so that taking back its earlier cause leaves it."""
        if condition in who.conditions:
            path = ("combatants", who.id, "conditions", condition)
            self.restated.append(Change(path=path, before=None, after=condition))
        who.gain(condition)

    def overflow(self, who: C, path: Path, lost: int) -> None:
        """A count was full, and this much was lost. It takes the place of any that is taken back."""
        if lost > 0:
            self.restated.append(Change(path=("combatants", who.id, *path), before=0, after=lost))

    @property
    def masks(self) -> Masks:
        present = self._names()
        gone = {owner: public for owner, public in self.departed.items() if owner not in present}
        return gone | {owner: name.public for owner, name in present.items() if name.public != name.true}

    def keep_masks_of(self, earlier: Self) -> None:
        """For whoever has left since. A zone or a foe keeps its secrets when it goes."""
        if self.map is not earlier.map or not earlier.combatants.keys() <= self.combatants.keys():
            present = self._names()
            masks = {**earlier.masks, **self.departed}
            gone = [(owner, public) for owner, public in masks.items() if owner not in present]
            self.departed = dict(gone[-MOST_DEPARTED:])

    def with_secrets_of(self, later: Self) -> Self:
        """A copy to show players, with the secrets that the GM has made since."""
        masks, copy = later.masks, self.duplicate()
        veiled = [zone.id for zone in self.map.zones if masks.get(zone.as_name().owner, "") is None]
        for zone in veiled:
            copy.map = copy.map.with_zone(zone, hidden=True)
        for who in copy.cast:
            who.hidden |= masks.get(who.id, "") is None or who.zone in veiled
            if label := masks.get(who.id):
                who.public_name, who.place_in_public = label, 1
            who.open_numbers &= who.id in later.combatants and later[who.id].open_numbers
        copy.options.open_numbers &= later.options.open_numbers
        return copy

    def _names(self) -> dict[str, Name]:
        named: list[Named] = [*self.map.zones, *self.cast]
        return {name.owner: name for name in (each.as_name() for each in named)}

    def hand_turn_to(self, ids: list[str]) -> None:
        self.turn = ids
        self.turn_count += 1
        for each in ids:
            self.unplayed.pop(each, None)

    def set_aside(self, who: C) -> None:
        """The turn of someone unseen has come. It waits for the GM, and the table does not."""
        self.unplayed.setdefault(who.id, self.round)
        self.turn = [each for each in self.turn if each != who.id]

    def side_name(self, side: str) -> Text:
        if side in self.sides and (name := self.sides[side].name):
            return verbatim(name)
        return SIDE_NAMES.get(side) or verbatim(side)

    def is_closed(self, combatant: C) -> bool:
        """Whether this combatant's numbers are the GM's secret."""
        is_open = combatant.is_hero or combatant.open_numbers or self.options.open_numbers
        return combatant.hidden or not is_open

    def engaged_with(self, combatant: C) -> Iterator[C]:
        return (self.combatants[other] for other in combatant.engaged if other in self.combatants)

    def engage(self, one: C, other: C) -> None:
        if one is not other and one.zone == other.zone and other.id not in one.engaged:
            one.engaged.append(other.id)
            other.engaged.append(one.id)

    def disengage(self, one: C, other: C | None = None) -> None:
        """End one engagement, or all of this combatant's."""
        for opponent in [other] if other else list(self.engaged_with(one)):
            one.engaged = [each for each in one.engaged if each != opponent.id]
            opponent.engaged = [each for each in opponent.engaged if each != one.id]

    def tidy(self) -> None:
        """After any correction: everyone has a place and a side, and engagement is mutual, in one zone."""
        zones: list[str | None] = [zone.id for zone in self.map.zones] or [None]
        for combatant in self.cast:
            if combatant.zone not in zones:
                # Whoever was hidden by a zone stays hidden without it.
                combatant.zone, combatant.veiled = self.map.entrance, False
            if combatant.side not in self.sides:
                another = Side(colour=COLOURS[len(self.sides) % len(COLOURS)])
                self.sides[combatant.side] = READY_MADE.get(combatant.side, another)
        self.veil()
        for combatant in (each for each in self.combatants.values() if each.engaged):
            near = [
                o for o in self.engaged_with(combatant) if o.zone == combatant.zone and o is not combatant
            ]
            combatant.engaged = list(dict.fromkeys(other.id for other in near))
            for other in near:
                if combatant.id not in other.engaged:
                    other.engaged.append(combatant.id)
        self.turn = [each for each in self.turn if each in self.combatants]
        self.unplayed = {each: since for each, since in self.unplayed.items() if each in self.combatants}

    def veil(self) -> None:
        """A hidden or unexplored zone hides whoever is in it, until a hero comes in or the GM reveals it."""
        veiled = {zone.id for zone in self.map.zones if zone.is_veiled}
        for who in self.cast if veiled else []:
            if who.is_hero and who.zone and who.zone in veiled:
                self.map = self.map.unveiling(who.zone)
                veiled.remove(who.zone)
        for who in self.combatants.values():
            if who.zone in veiled and not who.hidden:
                who.hidden = who.veiled = True
            elif who.veiled and who.zone not in veiled:
                who.hidden, who.veiled = who.lurks, False
        self.tell_apart()

    def tell_apart(self) -> None:
        """No seat sees two with one label. The unseen are counted last, so no number tells of them."""
        if all(who.is_counted for who in self.combatants.values()):
            return
        seen, taken = self.in_sight, set[str]()
        in_public = [(who.public_name or who.name, who.place_in_public) for who in seen]
        for who, place in zip(seen, places(in_public, taken), strict=True):
            who.place_in_public = place
            if not who.is_disguised:
                who.place_by_name = place
        secret = [who for who in self.combatants.values() if who.is_unseen or who.is_disguised]
        # A player sees the true name of their own hero.
        for these in ([who for who in secret if who.is_hero], [who for who in secret if not who.is_hero]):
            by_name = [(who.name, who.place_by_name) for who in these]
            for who, place in zip(these, places(by_name, taken), strict=True):
                who.place_by_name = place
                who.place_in_public = UNCOUNTED if who.is_unseen else who.place_in_public


S = TypeVar("S", bound=Scene[Any])


def touched(changes: Sequence[Change]) -> list[str]:
    """The ids of the combatants that these changes are to."""
    paths = (change.path for change in changes if len(change.path) > 1)
    return list(dict.fromkeys(path[1] for path in paths if path[0] == "combatants"))


def _is_same(one: Combatant | None, other: Combatant | None) -> bool:
    return one is other or one == other


def nobody_called(combatant_id: str) -> Refusal:
    """Players get this for the hidden too, word for word."""
    return Refusal(_("There is nobody called “{id}” on the table.", id=combatant_id))

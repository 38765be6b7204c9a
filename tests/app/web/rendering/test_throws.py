from app.web.rendering.throws import pool_of, throws_of
from engine.core.base.text import _
from engine.core.state.dice import Die, Face, modifier
from engine.core.story.story import ToldRoll
from engine.mutant.state.dice import BASE, GEAR

D4, D8 = (Die(name=f"d{sides}", sides=sides, aces=True) for sides in (4, 8))
WILD = Die(name="wild", sides=6, aces=True)


def roll(*faces, modifiers=(), **rest):
    return ToldRoll(None, None, None, [Face(die=die, value=n) for die, n in faces], [*modifiers], **rest)


def lying(told):
    return [(each.face.value, each.ace, each.again, each.idle) for each in throws_of(told)]


def test_an_ace_is_its_throws_and_the_beaten_die_lies_idle():
    told = roll((D8, 11), (WILD, 4), modifiers=modifier("cover", -2, _("Cover")), total=9)
    assert lying(told) == [(4, False, False, True), (8, True, False, False), (3, False, True, False)]


def test_every_die_of_damage_counts():
    assert lying(roll((D8, 5), (D4, 3), total=8)) == [(5, False, False, False), (3, False, False, False)]


def test_a_long_run_of_aces_and_a_closed_foes_ace_are_one_die():
    assert lying(roll((D4, 17), total=17)) == [(17, True, False, False)]
    assert lying(roll((Die(name="die", sides=0, aces=True), 11), total=11)) == [(11, True, False, False)]


def test_a_pushed_pool_is_sorted_by_colour_and_knows_what_was_kept():
    pool = pool_of(roll((BASE, 6), (GEAR, 1), (BASE, 3), (BASE, 6), kept=2))
    assert [[(each.face.value, each.kept) for each in kind] for kind in pool] == [
        [(6, True), (6, False), (3, False)],
        [(1, True)],
    ]

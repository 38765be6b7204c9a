import pytest

from app.web.push.focus import Focus
from app.web.push.forms import MOST_FIELDS, as_command
from engine.core.base.errors import Malformed


def read(*fields, **fixed):
    return as_command(fixed, [tuple(field.split("=", 1)) for field in fields])


def test_dotted_names_nest_over_what_the_form_had_fixed():
    command = read("set.traits.agility=d8", "set.name=Orc", do="edit", set={"zone": "yard"})
    assert command == {"do": "edit", "set": {"zone": "yard", "traits": {"agility": "d8"}, "name": "Orc"}}


def test_the_fixed_command_is_left_as_it_was():
    fixed = {"set": {"zone": "yard"}}
    as_command(fixed, [("set.zone", "gate")])
    assert fixed == {"set": {"zone": "yard"}}


def test_numbered_keys_make_a_list_in_their_order_with_the_gaps_closed():
    command = read("weapons.10.name=Bow", "weapons.2.name=Axe", "weapons.2.range.0:number=12")
    assert command == {"weapons": [{"name": "Axe", "range": [12]}, {"name": "Bow"}]}


def test_a_row_without_a_name_is_left_out_whole():
    rows = ["weapons.1.kind=melee", "weapons.1.name= ", "weapons.10.name=Bow"]
    assert read(*rows) == {"weapons": [{"name": "Bow"}]}
    assert read("weapons:json=[]", *rows[:2]) == {"weapons": []}


def test_square_brackets_add_to_a_list():
    assert read("targets[]=a") == {"targets": ["a"]}
    assert read("targets:json=[]", "targets[]=a", "targets[]=", "targets[]=b") == {"targets": ["a", "b"]}


def test_a_typed_name_is_the_key_of_the_next_field():
    rows = ["traits:key=Lore: St. Elmo", "traits.*=d8", "traits:key= ", "traits.*=d4"]
    assert read(*rows) == {"traits": {"lore_st_elmo": "d8"}}
    with pytest.raises(Malformed, match="a letter or a digit"):
        read("traits:key=?", "traits.*=d4")


def test_a_hidden_false_stands_until_a_tick_overrides_it():
    assert read("wild:json=false") == {"wild": False}
    assert read("wild:json=false", "wild:json=true") == {"wild": True}


def test_blanks_are_left_out_unless_the_name_says_what_they_mean():
    command = read("a=", "b:number= ", "c:json=", "notes:text=", "group:null=", "parry:number:null=")
    assert command == {"notes": "", "group": None, "parry": None}


def test_what_users_type_stays_text():
    assert read("name=true", "notes={1}", "side=7") == {"name": "true", "notes": "{1}", "side": "7"}


@pytest.mark.parametrize(("typed", "number"), [("+2", 2), ("−3", -3), ("05", 5), ("0", 0)])
def test_numbers_are_read_as_people_type_them(typed, number):
    assert read(f"modifier:number={typed}") == {"modifier": number}


def test_what_is_no_number_is_left_for_the_command_to_refuse():
    assert read("pace:number=fast", "size:number=1.5") == {"pace": "fast", "size": "1.5"}


@pytest.mark.parametrize("field", ["pace:json={", "pace" + ".x" * 20 + "=1"])
def test_a_field_that_no_page_sends_is_refused(field):
    with pytest.raises(Malformed, match="Reload the page"):
        read(field)


def test_too_many_fields_are_refused():
    with pytest.raises(Malformed, match="at most"):
        read(*["a[]=1"] * (MOST_FIELDS + 1))


def test_a_draft_that_is_missing_or_unreadable_is_empty():
    focus = Focus(drafts={"good": {"fields": [("a", "1")]}, "bad": {"fields": [("a:json", "x")]}})
    assert [focus.draft(name) for name in ("good", "bad", "missing")] == [{"a": "1"}, {}, {}]

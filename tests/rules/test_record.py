from dataclasses import KW_ONLY, FrozenInstanceError, field, replace

import pytest

from quarterdeck_rules.core.record import Record


@pytest.fixture
def kinds():
    """New classes, of which none has yet been made."""

    class Sail(Record):
        name: str
        reefs: int = 0

    class Topsail(Sail):
        _: KW_ONLY
        mast: str
        seen: list = field(default_factory=list, compare=False, repr=False)

    class Jib(Sail):
        pass

    return Sail, Topsail, Jib


def test_a_subclass_has_its_bases_fields_though_no_base_was_ever_made(kinds):
    topsail = kinds[1]("Main", 2, mast="Main")
    assert (topsail.name, topsail.reefs, topsail.mast, topsail.seen) == ("Main", 2, "Main", [])
    assert repr(topsail) == "Topsail(name='Main', reefs=2, mast='Main')"
    with pytest.raises(TypeError, match="mast"):
        kinds[1]("Main", 2)


def test_records_are_equal_by_their_class_and_their_compared_fields(kinds):
    sail, topsail, jib = kinds
    assert {sail("Fore"), sail("Fore", 0), sail("Fore", 1)} == {sail("Fore"), sail("Fore", 1)}
    assert sail("Fore") != sail("Fore", 1)
    assert sail("Fore") != jib("Fore")
    assert topsail("Fore", mast="Fore", seen=[1]) == topsail("Fore", mast="Fore")


def test_a_record_is_changed_only_by_making_another(kinds):
    sail = kinds[2]("Flying")
    with pytest.raises(FrozenInstanceError):
        sail.reefs = 1
    with pytest.raises(FrozenInstanceError):
        sail.reeves = 1
    with pytest.raises(FrozenInstanceError):
        del sail.reefs
    assert (replace(sail, reefs=1).reefs, sail.reefs) == (1, 0)

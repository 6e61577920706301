import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ana de souza", "name=Ana de Souza"),
        ("mary-jane o'neil", "name=Mary-Jane O'Neil"),
        ("It's Will Turner", "name=Will Turner"),
        ("John F. Kennedy", "name=John F. Kennedy"),
        ("Nguyen Van An", "name=Nguyen Van An"),
        ("Paris Hilton", "name=Paris Hilton"),
        ("李明", "name=李明"),
        ("April Jones, april@example.org", "email=april@example.org; name=April Jones"),
        ("José Álvarez 303-555-0142", "name=José Álvarez; phone=+13035550142"),
        ("why do you need it", ""),
        ("no thanks", ""),
        ("sounds good", ""),
        ("i'd rather not say", ""),
    ],
)
def test_names_when_asked(travel, text, expected):
    assert travel(text, "name") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("it's under Ana de Souza", "name=Ana de Souza"),
        ("my name is rose green", "name=Rose Green"),
        ("hi i'm Dana and I need a trip to Rome", "destination=Rome; name=Dana"),
        ("I'm flexible", ""),
        ("I'm dissapointed", ""),
        ("this is ridiculous", ""),
    ],
)
def test_names_when_introduced(travel, text, expected):
    assert travel(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana@Example.com.", "email=ana@example.com"),
        ("bob at example dot com", "email=bob@example.com"),
        ("bob@example", "email? malformed"),
        ("(212) 555-0199", "phone=+12125550199"),
        ("555-123-4567", "phone=+15551234567"),
        ("555-0123", "phone=5550123"),
        ("+44 20 7946 0958", "phone=+442079460958"),
        ("12345", "phone? malformed"),
    ],
)
def test_contacts(travel, text, expected):
    assert travel(text, "email phone") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("order #3348917502", "order_id=3348917502"),
        ("my voucher is ab-1234", "voucher=AB-1234"),
        ("I tried XY-9876 twice", "voucher=XY-9876"),
        ("username: cminh730", "username=cminh730"),
        ("my username is wrong", ""),
    ],
)
def test_ids_that_speak_for_themselves(support, text, expected):
    assert support(text) == expected


def test_ids_when_asked(support):
    assert support("it's 2079460958", "order_id") == "order_id=2079460958"
    assert support("2079460958", "phone") == "phone=+442079460958"
    assert support("12345", "order_id") == "order_id? malformed"
    assert support("ab 1234", "voucher") == "voucher=AB-1234"
    assert support("sure, it's jdoe", "username") == "username=jdoe"
    assert support("sorry what", "username") == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("yep", "opened=True"),
        ("I did", "opened=True"),
        ("I did not", "opened=False"),
        ("um, not yet", "opened=False"),
        ("I'm not sure", ""),
    ],
)
def test_yes_or_no(support, text, expected):
    assert support(text, "opened") == expected


def test_free_text_is_taken_as_typed_when_asked_or_introduced(support):
    assert support("It arrived 2 days late!", "reason") == "reason=It arrived 2 days late!"
    assert support("the reason is it leaks") == "reason=it leaks"
    assert support("hmm, why?", "reason") == ""
    assert support("it leaks") == ""


def test_a_surname_can_come_first(travel):
    assert travel("Smith, John", "name") == "name=John Smith"


def test_a_change_of_place_is_not_a_name(travel):
    assert travel("actually make it Paris", "name") == "destination=Paris"

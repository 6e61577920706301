import pytest

from tactful.states.naming import name_states


@pytest.mark.parametrize(
    ("segments", "asks", "name"),
    [
        (
            ["What is the serial number?", "Can I get your serial number?"],
            True,
            "ask_serial_number",
        ),
        (["How many tickets?", "How many tickets do you want?"], True, "ask_how_many_tickets"),
        (["Would you like a voucher?", "Do you want a voucher?"], True, "offer_voucher"),
        (["Sorry for the delay.", "I apologise for the delay."], False, "apologise_delay"),
        (["Bye!", "Have a lovely day."], False, "say_goodbye"),
        (["Your café voucher is sent.", "The café voucher is out."], False, "say_cafe_voucher"),
    ],
)
def test_a_name_says_what_is_done_and_about_what(segments, asks, name):
    assert name_states([segments], [asks]) == [name]


def test_alike_states_get_different_names():
    names = name_states([["Your postcode?"]] * 3, [True] * 3)
    assert names == ["ask_postcode", "ask_postcode_2", "ask_postcode_3"]


def test_a_word_of_one_segment_among_many_is_not_used():
    assert name_states([["It is Zorblat.", "It is.", "So it is."]], [False]) == ["say_other"]

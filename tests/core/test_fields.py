import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayes_floor import InputError, observer
from bayes_floor.acquisition.settings import RATIOS, THRESHOLD, WINDOW


@pytest.mark.parametrize("value", ["", " ", -1, 0, "abc", "nan", "inf", 1000.1, None, True, "1_0"])
def test_a_bad_threshold_is_named_with_its_range(value):
    with pytest.raises(InputError, match=r"^Threshold must be .*above 0 and at most 1,000 nats"):
        observer(value)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"ratios": [3, 1]}, r"C/T values .*above 1 .*not “1”"),
        ({"ratios": []}, "C/T values must be 1 to 60"),
        ({"ratios": range(2, 63)}, "C/T values must be 1 to 60"),
        ({"streams": 0}, "Streams .*from 1 to 16,777"),
        ({"streams": 2.5}, "Streams must be a whole number"),
        ({"seed": 2**32}, "Seed .*from 0 to 4,294,967,295"),
        ({"seed": 10**400}, "Seed"),
        ({"window": [3]}, "Window must be 2 different numbers"),
    ],
)
def test_other_bad_settings(setting, message):
    with pytest.raises(InputError, match=message) as refusal:
        observer(**setting)
    assert refusal.value.field == next(iter(setting))


@pytest.mark.parametrize(
    "text", ["3,4.5,27", "27 4.5  3", "4.5; 27;3;", " 3, 27 ,4.5", "27;4.5,3", "3\t4.5\n27 3"]
)
def test_lists_are_read_as_typed(text):
    assert RATIOS.read(text) == (3, 4.5, 27)


def test_commas_alone_always_separate():
    assert RATIOS.read("2,4,8") == RATIOS.read("2, 4, 8") == (2, 4, 8)
    assert RATIOS.read("2,4,6, 8") == (2, 4, 6, 8)


@pytest.mark.parametrize(
    "text", ["1.5-54", "1.5 - 54", "1.5–54", "1.5 to 54", "54-1.5", "15e-1,54"]
)
def test_a_range_is_read_as_people_write_one(text):
    assert WINDOW.read(text) == (1.5, 54)


def test_a_dash_in_a_list_is_not_taken_for_a_comma():
    with pytest.raises(InputError, match="not “3-9”"):
        RATIOS.read("3-9")


@pytest.mark.parametrize("text", ["3; 4,5; 27", "3 4,5 27", "3, 4,5, 9", "4,5, 9"])
def test_a_possible_decimal_comma_is_not_guessed(text):
    with pytest.raises(InputError, match=r"“4,5” could be one number or two\. Write “4\.5”"):
        RATIOS.read(text)


@given(st.floats(0, 1000, exclude_min=True), st.sets(st.floats(1.001, 1e6), min_size=1, max_size=9))
def test_written_values_read_back(threshold, ratios):
    assert THRESHOLD.read(THRESHOLD.write(threshold)) == threshold
    assert RATIOS.read(RATIOS.write(tuple(ratios))) == tuple(sorted(ratios))

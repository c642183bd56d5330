"""checkdigit_matches, lists of schemes, and the keys of jsonb as cues."""
import json
from urllib.parse import quote

import pytest

from migration import AMEX, MASTERCARD, VISA
from prose import assert_finds, in_fours, new_card, new_cards, regrouped
from samples import MEMBER, samples

IBAN = "DE89370400440532013000"
NHS = "9990000018"
RARE = "4123456789012345677"
VERBS = ["checkdigit_find", "checkdigit_redact", "checkdigit_matches"]


def matches(db, value, scheme, columns="*"):
    """A string is passed as text, and anything else as jsonb."""
    cast, value = ("text", value) if isinstance(value, str) else ("jsonb", json.dumps(value))
    return db.rows(f"SELECT {columns} FROM checkdigit_matches(%s::{cast}, %s)", value, scheme)


def on_jsonb(db, verb, document, scheme):
    return db.one(f"SELECT checkdigit_{verb}(%s::jsonb, %s)", json.dumps(document), scheme)


@pytest.mark.parametrize("kind", ["text", "jsonb"])
def test_columns(db, kind):
    assert db.one("SELECT pg_get_function_result(%s::regprocedure)",
                  f"checkdigit_matches({kind}, text)") == (
        "TABLE(scheme text, number text, written text, char_position integer, "
        "is_labelled boolean, path text[])")
    assert not db.rows(f"SELECT * FROM checkdigit_matches(value => NULL::{kind}, scheme => 'card')")


def test_a_row_for_each_number_of_a_text(db):
    text = f"{AMEX} paid to {in_fours(IBAN)}, card {in_fours(VISA, '-')}; NHS {NHS}, at {NHS}"
    assert matches(db, text, "card, iban, labelled gb_nhs") == [
        ("card", AMEX, AMEX, 1, False, None), ("iban", IBAN, in_fours(IBAN), 25, False, None),
        ("card", VISA, in_fours(VISA, "-"), 59, True, None), ("gb_nhs", NHS, NHS, 84, True, None)]
    assert matches(db, "nothing here", "card") == []


@pytest.mark.parametrize("written", [
    VISA, in_fours(VISA, "\u00a0"), "".join(chr(ord(digit) + 0xFEE0) for digit in VISA),
    quote(in_fours(VISA)), in_fours(VISA, "+"), in_fours(VISA, "&nbsp;"), in_fours(VISA, "\\u00a0"),
    VISA[:9] + "=\r\n" + VISA[9:]], ids=ascii)
@pytest.mark.parametrize("before", ["by ", "r\u00e9gl\u00e9 \U0001f600 \u756a\u53f7", "a%20b\\n"],
                         ids=ascii)
def test_a_number_is_given_as_it_stands_and_placed_in_characters(db, before, written):
    assert matches(db, f"{before}{written}%0A, and {AMEX}", "card",
                   "number, written, char_position") == [
        (VISA, written, len(before) + 1), (AMEX, AMEX, len(f"{before}{written}%0A, and ") + 1)]


def test_paths_in_jsonb(db):
    note = f"r\u00e9gl\u00e9 {in_fours(VISA)}, card {AMEX}"
    document = {"a": [None, {"note": note}, [1, [VISA]]], "b": {}, "c": int(MASTERCARD)}
    assert matches(db, document, "card") == [
        ("card", VISA, in_fours(VISA), 7, False, ["a", "1", "note"]),
        ("card", AMEX, AMEX, 33, True, ["a", "1", "note"]),
        ("card", VISA, VISA, 1, False, ["a", "2", "1", "0"]),
        ("card", MASTERCARD, MASTERCARD, 1, False, ["c"])]
    assert matches(db, [VISA], "card", "path") == [(["0"],)]
    assert matches(db, int(VISA), "card", "path") == [([],)]


@pytest.mark.parametrize("value, source", [
    ("v", "v"), ("jsonb_build_object('a', jsonb_build_array(v, 1), 'b', v)", "{value} #>> path")])
def test_the_rows_are_the_numbers_that_find_gives(db, rng, value, source):
    numbers = new_cards(rng, 100) + samples(db, "iban", 100, rng) + samples(db, "gb_nhs", 100, rng)
    notes = ["; ".join(rng.choice(["card ", "NHS ", "\u00e0 ", "\u756a\u53f7", "x%3D"])
                       + rng.choice([n, in_fours(n), regrouped(n, rng), quote(in_fours(n))])
                       for n in rng.sample(numbers, rng.randrange(5))) for _ in range(1000)]
    search = "card, iban, labelled gb_nhs"
    found = db.map(f"checkdigit_find({value}, s)", notes, search)
    assert sum(map(len, found)) > 1000
    # Each row must also point at its own text.
    assert db.map(f"""ARRAY(SELECT number FROM checkdigit_matches({value}, s) WHERE written =
                      substr({source.format(value=value)}, char_position, length(written)))""",
                  notes, search) == found


@pytest.mark.parametrize("document, is_labelled", [
    *(({key: RARE}, True) for key in ("card", "PAN", "cardNumber", "card_no", "credit-card",
                                      "customerCard", "billing_card_number")),
    ({"card": int(RARE)}, True), ({"card": {"number": RARE}}, True), ({"card": [1, RARE]}, True),
    ({"card": {"brand": {"a": 1}, "number": RARE}}, True),
    *(({key: RARE}, False) for key in ("id", "number", "discard", "card_id", "cardHolder")),
    ({"card": {"order": RARE}}, False), ({"card": 1, "other": RARE}, False),
    ({"card": [1], "number": RARE}, False)], ids=lambda value: str(value).replace(RARE, "N"))
def test_a_key_is_a_cue(db, document, is_labelled):
    assert on_jsonb(db, "find", document, "card") == [RARE] * is_labelled
    assert (RARE in json.dumps(on_jsonb(db, "redact", document, "card"))) != is_labelled
    assert matches(db, document, "card", "is_labelled") == [(True,)] * is_labelled


def test_a_cue_is_the_last_part_of_a_key(db):
    document = dict.fromkeys(["nhs", "nhsNo", "nhs_number", "nhs_visits", "patient_nhs"], NHS)
    assert on_jsonb(db, "redact", document, "labelled gb_nhs") == dict.fromkeys(
        document, "******0018") | {"nhs_visits": NHS}


@pytest.mark.parametrize("payload, is_found", [
    ("012345678", True), ("001234567", True), ("000123456", False)])
def test_a_labelled_jsonb_number_may_have_lost_two_zeros(db, payload, is_found):
    number = db.one("SELECT checkdigit_generate(%s, 'br_cpf')", payload)
    written = number.lstrip("0")
    document = {"cpf": int(number), "total": int(number)}
    assert on_jsonb(db, "find", document, "br_cpf") == [number] * is_found
    assert matches(db, document, "br_cpf") == [
        ("br_cpf", number, written, 1, True, ["cpf"])] * is_found
    masked = {"cpf": written[-4:].rjust(len(written), "*")} if is_found else {}
    assert on_jsonb(db, "redact", document, "br_cpf") == document | masked


def test_a_number_in_a_key_is_masked(db):
    document = {VISA: {f"by {MASTERCARD}": AMEX}, MASTERCARD: {VISA: 2}, "z": 3}
    assert on_jsonb(db, "redact", document, "card") == {
        "************1111": {"by ************4444": "***********0005"},
        "************4444": {"************1111": 2}, "z": 3}
    assert sorted(matches(db, document, "card", "number")) == [
        (number,) for number in sorted([VISA, MASTERCARD] * 2 + [AMEX])]


def test_keys_that_would_merge_raise(db, rng):
    first = new_card(rng)
    second = next(card for card in iter(lambda: new_card(rng), None) if card[-1] == first[-1])
    for other in (second, "*" * 15 + first[-1]):
        document = json.dumps({"a": [{first: 1, "between the two.": 2, other: 3}]})
        error = db.error("SELECT checkdigit_redact(%s::jsonb, 'card', 1)", document)
        assert error.sqlstate == "22023" and first[:12] not in all_words(error)
        assert len(db.one("SELECT checkdigit_redact(%s::jsonb, 'card', 8)", document)["a"][0]) == 3


def test_a_definition_may_end_a_list(db):
    definition = "shape n{5,6}<n>; check luhn; cue member"
    assert db.rows("SELECT scheme, number FROM checkdigit_matches(%s, %s)",
                   "4111111111111111 paid by member 7944788, not 1234566",
                   f"card, labelled {definition}") == [
                       ("card", "4111111111111111"), (definition, "7944788")]


@pytest.mark.parametrize("definition", [MEMBER, "shape n{10,11}<n>; check luhn"])
def test_a_users_definition_has_cues(db, rng, definition):
    numbers = samples(db, definition, 50, rng)
    cued = definition + "; cue member|\u4f1a\u5458"
    for search in (cued, "labelled " + cued):
        assert_finds(db, search, [(f"our {cue} {n[:5]}_{n[5:]}; ok", [n]) for n in numbers
                                  for cue in ("Member", "\u4f1a\u5458")])
        assert on_jsonb(db, "find", {"memberNo": numbers[0]}, search) == numbers[:1]
    assert_finds(db, definition, [(f"our member {n[:5]}_{n[5:]}; ok", []) for n in numbers])
    assert_finds(db, "labelled " + cued, [(f"our guest {n}; ok", []) for n in numbers])
    assert matches(db, f"member {numbers[0]}; guest {numbers[1]}", cued,
                   "number, is_labelled") == [(numbers[0], True), (numbers[1], False)]


def test_a_list_gives_numbers_in_the_order_of_the_text(db):
    for search in ("card, iban", "iban,card"):
        assert_finds(db, search, [(f"{VISA} to {IBAN} or {AMEX}", [VISA, IBAN, AMEX])])


def all_words(error):
    return " ".join(filter(None, [error.message_primary, error.message_detail, error.message_hint,
                                  error.context]))


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("search", ["card, {}", "{}, card", "iban, labelled {}", "labelled {}"])
def test_an_unknown_name_in_a_list_is_not_quoted(db, verb, search):
    for name in ("xyzzy", VISA):
        error = db.error(f"SELECT {verb}('some text', %s)", search.format(name))
        assert error.sqlstate == "22023" and name not in all_words(error)

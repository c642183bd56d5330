"""Laws of the verbs, for every row of the view."""
import contextlib
import re
import string

import psycopg2

from damage import damaged, spellings_of
from samples import example_of, replaced, zero_led

JUNK = [*string.printable, *"0123456789" * 8, *"?x.-'" * 3, *"ß²ﬁ•１ー\u00a0\u200b𝟖", "ISBN", "E+"]


def check_place(db, scheme):
    """Where the check characters stand: the one part of the example that the rest generates."""
    example = example_of(db, scheme)
    variants = [replaced(example, i, c) for i in range(len(example)) for c in "12AB"]
    expected = db.map("(checkdigit_diagnose(v, s)).expected", variants, scheme)
    width = len(next(filter(None, expected)))
    for start in [len(example) - width, *range(len(example))]:
        place = slice(start, start + width)
        with contextlib.suppress(psycopg2.DataError):
            if db.map("checkdigit_generate(v, s)", [without(example, place)], scheme) == [example]:
                return slice(-width, None) if place.stop == len(example) else place


def without(number, place):
    return number[:place.start] + (number[place.stop:] if place.stop else "")


def test_generate_gives_the_number_back(db, scheme, numbers):
    place = check_place(db, scheme)
    payloads = [without(n, place) for n in numbers]
    pairs = [(payload, n) for payload, n in zip(payloads, numbers) if payload]
    generated = db.map("checkdigit_generate(v, s)", (payload for payload, _ in pairs), scheme)
    assert all(db.map("checkdigit_is_canonical(v, s)", generated, scheme))
    assert db.map("checkdigit_compute(lower(v), s)", (payload for payload, _ in pairs),
                  scheme) == [number[place] for number in generated]
    # La Poste's payloads have two checks each, as do some of one issuer of LEIs.
    assert [n for (_, n), again in zip(pairs, generated)
            if n != again and not n.startswith(("356000000", "315700"))] == []


def test_a_changed_check_character_is_refused(db, scheme, numbers):
    place = check_place(db, scheme)
    changed = [replaced(n, index, character)
               for n in numbers[:30] if not n.startswith("356000000")
               for index in range(len(n))[place]
               for character in string.digits + string.ascii_uppercase if character != n[index]]
    assert changed and not any(db.map("checkdigit_valid(v, s)", changed, scheme))


def test_every_spelling_has_one_normal_form_and_key(db, scheme, numbers, rng):
    values, truths = damaged(spellings_of(scheme), numbers, rng)
    assert db.map("checkdigit_normalize(v, s)", values, scheme) == truths
    assert db.map("checkdigit_normalize(v, s)", truths, scheme) == truths
    assert db.map("checkdigit_key(v, s)", values, scheme) == db.map(
        "checkdigit_key(v, s)", truths, scheme)
    assert db.map("checkdigit_is_canonical(v, s)", values, scheme) == [
        value == truth for value, truth in zip(values, truths)]


def test_format_reads_back(db, scheme, numbers):
    assert db.map("checkdigit_normalize(checkdigit_format(v, s), s)", numbers, scheme) == numbers


def test_a_key_is_its_own_key(db, scheme, numbers):
    keys = db.map("checkdigit_key(v, s)", numbers, scheme)
    assert db.map("checkdigit_key(v, s)", keys, scheme) == keys and None not in keys


def test_a_number_as_numeric(db, scheme, numbers):
    """A numeric value is its digits, with the zeros that it lost; so a letter is never made up."""
    plain = [n for n in numbers if n.isdigit() and n[0] != "0"] + [
        n for n in zero_led(db, scheme, numbers) if n.isdigit()]
    if not plain:
        digits = [re.sub(r"\D", "1", n) for n in numbers]
        assert digits and db.map("checkdigit_valid(v::numeric, s)", digits, scheme) == db.map(
            "checkdigit_valid(checkdigit_clean(v::numeric::text, s, true), s)", digits, scheme)
        return
    assert db.map("checkdigit_normalize(v::numeric * 1.00, s)", plain, scheme) == plain
    for verb in ("require", "is_canonical", "key", "format"):
        assert db.map(f"checkdigit_{verb}(v::numeric, s)", plain, scheme) == db.map(
            f"checkdigit_{verb}(v, s)", plain, scheme)
    for spoilt in ("-v::numeric", "v::numeric + 0.5", "v::numeric + 'NaN'"):
        assert not any(db.map(f"checkdigit_valid({spoilt}, s)", plain, scheme))


def test_junk_raises_only_where_it_should(db, scheme, rng):
    junk = ["".join(rng.choices(JUNK, k=rng.randrange(24))) for _ in range(600)]
    assert all(db.map("""
        checkdigit_valid(v, s) = (checkdigit_key(v, s) IS NOT NULL)
        AND checkdigit_valid(v, s) = ((checkdigit_diagnose(v, s)).status = 'valid')
        AND checkdigit_valid(v, s) >= checkdigit_is_canonical(v, s)
        AND (checkdigit_diagnose(v, s)).message ~ '^[A-Z].*\\.$'
        AND (checkdigit_clean(v, s, true) = v
             OR checkdigit_is_canonical(checkdigit_clean(v, s, true), s))
        AND checkdigit_suggestions(v, s) IS NOT NULL""", junk, scheme))
    for value, valid in list(zip(junk, db.map("checkdigit_valid(v, s)", junk, scheme)))[:20]:
        for verb in () if valid else ("normalize", "format"):
            assert db.error(f"SELECT checkdigit_{verb}(%s, %s)", value, scheme).sqlstate == "22P02"

"""Clean, completions and suggestions where the truth is known, for every scheme."""
import itertools

import pytest

from damage import (GAPS, KEEP_HYPHENS, LOSSES, SLIPS, assert_truth_unless_doubtful, damaged,
                    spellings_of)
from samples import replaced, swapped, usual_ones, zero_led
from second_opinions import passes_luhn, passes_mynumber
from shapes import ALPHABETS

RESPELLED = ["cz_bankaccount", "es_nie", "es_nif", "se_personnummer"]
CHARACTERS = sorted(ALPHABETS["c"] + "*@#+-/<")

# Every way to fill one blank or two that gives a number, in order.
BRUTE_FORCE = f"""ARRAY(
    SELECT n FROM string_to_array(v, '?') part, unnest(ARRAY{CHARACTERS}) one,
        unnest(CASE cardinality(part) WHEN 3 THEN ARRAY{CHARACTERS} ELSE '{{""}}' END) two,
        LATERAL (SELECT part[1] || one || part[2] || two || coalesce(part[3], '')) filled(n)
    WHERE checkdigit_is_canonical(n, s) ORDER BY n COLLATE "C")"""


def test_clean_restores_spellings(db, scheme, usual, rng):
    values, truths = damaged(spellings_of(scheme), usual, rng)
    assert_truth_unless_doubtful(db, scheme, values, truths,
                                 db.map("checkdigit_clean(v, s)", values, scheme))


def test_a_slip_gives_the_truth_or_the_input(db, scheme, usual, rng):
    values, truths = damaged(GAPS | SLIPS | LOSSES, usual, rng)
    cleaned = db.map("checkdigit_fill(v, s)", values, scheme)
    valid = db.map("checkdigit_valid(v, s)", values, scheme)
    assert valid == db.map("(checkdigit_diagnose(v, s)).status = 'valid'", values, scheme)
    assert db.map("checkdigit_fill(v, s)", cleaned, scheme) == cleaned
    for value, truth, result, is_valid in zip(values, truths, cleaned, valid):
        assert result in (value, truth) or is_valid, value


def is_unguarded(db, scheme, places):
    """Whether no check would notice another digit at each place, constraints apart."""
    return db.map("""NOT EXISTS (SELECT FROM generate_series(0, 9) digit, checkdigit_diagnose(
                         replace(v, '?', digit::text), s) WHERE status = 'bad_checksum')
                     OR cardinality(checkdigit_completions(v, s)) > 3""",
                  (replaced(n, i, "?") for n, i in places), scheme)


def test_clean_reads_a_letter_as_a_digit_only_where_no_letter_can_stand(db, scheme, usual):
    places = [(n, i) for n in usual for i, c in enumerate(n) if c in "01" and len(n) > 1]
    values = [replaced(n, i, "O" if n[i] == "0" else "I") for n, i in places]
    reasons_to_leave = [db.map("(checkdigit_diagnose(v, s)).char_position IS NULL",
                               (replaced(n, i, letter) for n, i in places), scheme)
                        for letter in "AKX"]
    reasons_to_leave += [db.map("checkdigit_valid(v, s)", others, scheme) for others in (
        (swapped(v, i) for v, (_, i) in zip(values, places)),
        (swapped(v, i - 1) for v, (_, i) in zip(values, places)),
        (replaced(n, i, "") for n, i in places))]
    reasons_to_leave.append(db.map("""EXISTS (
        SELECT FROM generate_series(1, length(v) + 1) i, overlay(v PLACING '?' FROM i FOR 0) longer
        WHERE (checkdigit_diagnose(longer, s)).status = 'incomplete')""", values, scheme))
    reasons_to_leave.append(is_unguarded(db, scheme, places))
    reasons_to_leave.append([2 * sum(map(str.isdigit, v)) <= len(v) for v in values])
    cleaned = db.map("checkdigit_clean(v, s)", values, scheme)
    assert places
    for (truth, _), value, result, *reasons in zip(places, values, cleaned, *reasons_to_leave):
        assert result == truth or any(reasons) and result == value, value


@pytest.mark.parametrize("value, name", [
    ("GL657673", "hk_id"), ("976845IW", "ie_pps"), ("6230000L5", "sn_ninea")])
def test_a_letter_stays_where_a_lost_digit_would_explain_it(db, value, name):
    assert db.one("SELECT checkdigit_valid(translate(%s, 'IL', '11'), %s)", value, name)
    assert db.one("SELECT checkdigit_clean(%s, %s)", value, name) == value


@pytest.mark.parametrize("digit, letters", [
    ("0", "ODQ"), ("1", "IL"), ("2", "Z"), ("4", "A"), ("5", "S"), ("6", "G"), ("7", "T"), ("8",
                                                                                            "B")])
def test_each_look_alike_is_the_first_suggestion(db, digit, letters):
    card = db.one("SELECT checkdigit_generate(%s, 'card')", f"4333{digit}333{digit}333333")
    values = [card[:4] + card[4:9].replace(digit, letter) + card[9:] for letter in letters]
    assert db.map("(checkdigit_suggestions(v, 'card'))[1]", values) == [card] * len(letters)


def test_restore_zeros(db, scheme, numbers):
    """Where no number begins with 0, the test is that none is given one."""
    truths = zero_led(db, scheme, numbers)
    values = [n[1:] for n in truths or numbers]
    if scheme == "cz_bankaccount":
        values = [n[:-1] for n in numbers]  # its reader pads the first parts itself
    padded = db.map("checkdigit_clean(v, s, true)", values, scheme)
    assert values and db.map("checkdigit_clean(v, s)", values, scheme) == values
    if any(is_unguarded(db, scheme, [(n, 0) for n in truths])) or scheme in KEEP_HYPHENS:
        assert all(result in ("0" + value, value) for result, value in zip(padded, values))
    elif truths:
        assert padded == truths
        assert all(db.map("(checkdigit_diagnose(v, s)).message ~ 'leading zeros'", values, scheme))
    elif len({len(n) for n in numbers}) == 1:
        assert padded == values


@pytest.mark.parametrize("value, name, padded", [
    ("46-454-286", "ca_sin", "046454286"), ("464-542-86", "ca_sin", None),
    ("317-8471", "issn", "03178471"), ("3178-471", "issn", None),
    ("3 6000 291452", "gtin", "036000291452"), ("000017", "gtin", None), ("17", "gtin",
                                                                          "00000017")])
def test_only_what_can_have_lost_zeros_is_padded(db, value, name, padded):
    assert db.rows("""SELECT checkdigit_clean(v, s, true), message ~ 'leading zeros'
                      FROM (VALUES (%s, %s)) t(v, s), checkdigit_diagnose(v, s)""",
                   value, name) == [(padded or value, bool(padded))]


def test_completions_equal_brute_force(db, scheme, numbers, rng):
    values, truths = damaged(GAPS, numbers[:15], rng)
    found = db.map("checkdigit_completions(v, s)", values, scheme)
    filled = db.map("checkdigit_fill(v, s)", values, scheme)
    closed_up = db.map("checkdigit_clean(' ' || replace(v, '?', ''), s) !~ '^ '", values, scheme)
    assert values and found == db.map(BRUTE_FORCE, values, scheme)
    for value, truth, completions, result, has_other_reading in zip(
            values, truths, found, filled, closed_up):
        assert truth in completions
        only = usual_ones(scheme, completions)
        is_fillable = not has_other_reading and 2 * value.count("?") <= len(value)
        if len(only) == 1 and is_fillable and result == value:
            assert any(is_unguarded(db,
                                    scheme, [(truth, i) for i, c in enumerate(value) if c == "?"]))
        else:
            assert result == (only[0] if len(only) == 1 and is_fillable else value)


@pytest.mark.parametrize("value, name", [
    ("030?92-6381597185/8633", "cz_bankaccount"),
    ("12?3455", 'shape n{6}<n>; check luhn; read n{6} as "0" 1-')])
def test_fill_leaves_what_is_another_spelling_without_its_blank(db, value, name):
    assert db.rows("""SELECT checkdigit_valid(replace(v, '?', ''), s), checkdigit_fill(v, s),
                             checkdigit_completions(v, s) > '{}'
                      FROM (VALUES (%s, %s)) t(v, s)""", value, name) == [(True, value, True)]


def test_the_truth_is_suggested(db, scheme, numbers, rng):
    values, truths = damaged(SLIPS, numbers[:40], rng)
    found = db.map("checkdigit_suggestions(v, s)", values, scheme)
    statuses = db.map("(checkdigit_diagnose(v, s)).status", values, scheme)
    for value, truth, suggestions, status in zip(values, truths, found, statuses):
        if scheme in RESPELLED and len(value) != len(truth) or value[:2] == "ES" != truth[:2]:
            continue  # the slip made it another spelling, or a label
        has_stray_star = scheme == "ie_vat" and "*" in value and (value[1], len(value)) != ("*", 8)
        if status in ("valid", "scientific_notation") or status == "masked" and has_stray_star:
            assert suggestions == [], value
        else:
            assert truth in suggestions and len(set(suggestions)) == len(suggestions), value
    assert all(db.map("checkdigit_is_canonical(v, s)", itertools.chain(*found), scheme))


def test_what_is_lost_stays_lost(db, scheme, numbers, rng):
    for status, damage in LOSSES.items():
        values, _ = damaged({status: damage}, [*numbers, "4111111111111111"], rng)
        assert values and all(db.map(f"""(checkdigit_diagnose(v, s)).status = '{status}'
            AND checkdigit_completions(v, s) = '{{}}' AND checkdigit_suggestions(v, s) = '{{}}'
            """, values, scheme))


def blanked(rng, length, blank):
    return replaced("".join(rng.choices("0123456789", k=length)), blank, "?")


def fitting(value, passes):
    return [digit for digit in "0123456789" if passes(value.replace("?", digit))]


def test_luhn_fill_agrees_with_brute_force_and_completions(db, rng):
    values = [blanked(rng, length, blank) for length in range(1, 101) for blank in range(length)]
    digits = [int(fitting(value, passes_luhn)[0]) for value in values]
    assert db.map("luhn_fill(v)", values) == digits
    assert all(db.map("checkdigit_completions(v, s) = ARRAY[replace(v, '?', luhn_fill(v)::text)]",
                      values, "luhn"))


def test_mynumber_fill_agrees_with_brute_force_and_completions(db, rng):
    values = [blanked(rng, 12, blank) for blank in range(12) for _ in range(300)]
    fits = [fitting(value, passes_mynumber) for value in values]
    assert db.map("mynumber_fill(v)", values) == [
        "MULTIPLE" if len(digits) > 1 else digits[0] if digits else None for digits in fits]
    assert db.map("checkdigit_completions(v, s)", values, "mynumber") == [
        [value.replace("?", digit) for digit in digits] for value, digits in zip(values, fits)]

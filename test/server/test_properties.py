"""Laws of the verbs, for every row of the view."""
import re
import string

from damage import assert_truth_unless_doubtful, damaged, spellings_of
from samples import replaced, zero_led

JUNK = [*string.printable, *"0123456789" * 8, *"?x.-'" * 3, *"ß²ﬁ•１ー\u00a0\u200b𝟖", "ISBN", "E+"]


# Here a payload has more than one right check, or a layout has none.
SEVERAL_FIT = """barcode be_bis be_nn be_ssn bg_vat cz_dic cz_rc es_cif es_nif eu_vat fr_siret
                 fr_tva gb_vat lei loinc lv_pvn nl_btw no_fodselsnummer no_kontonr pe_cui tw_ubn
                 vatin vn_mst""".split()


def without(number, places):
    return "".join(c for i, c in enumerate(number) if i not in places)


def expected_checks(db, scheme, number, place):
    """What diagnoses expect when the character at this place is changed."""
    others = [replaced(number, place, c) for c in "0123456789ABCHJX"]
    return set(db.map("(checkdigit_diagnose(v, s)).expected", others, scheme)) - {None}


def check_places(db, scheme, number):
    """The places whose characters the rest generates, or None."""
    last = len(number) - 1
    backwards = range(last, -1, -1)
    for choices in ([(i,) for i in backwards], [(i - 1, i) for i in backwards],
                    [(last - 2, last - 1, last)], [(i, k) for k in backwards for i in range(k)]):
        generated = db.map("pg_temp.generated(v, s)", (without(number, c) for c in choices), scheme)
        for places in (c for c, result in zip(choices, generated) if result == number):
            # Beside an equal character, other places leave the same payload.
            if all(expected_checks(db, scheme, number, i) == {"".join(number[k] for k in places)}
                   for i in places):
                return places


def test_generate_gives_the_number_back(db, scheme, numbers):
    db.run("""CREATE FUNCTION pg_temp.generated(v text, s text) RETURNS text AS $$
              BEGIN RETURN checkdigit_generate(v, s); EXCEPTION WHEN data_exception THEN RETURN '';
              END $$ LANGUAGE plpgsql""")
    found = [(n, check_places(db, scheme, n)) for n in numbers[-20:] if len(n) > 2]
    pairs = [(n, places) for n, places in found if places]
    assert len(pairs) >= (1 if scheme in SEVERAL_FIT else len(found)) > 0
    assert db.map("checkdigit_compute(lower(v), s)", (without(*pair) for pair in pairs),
                  scheme) == ["".join(n[i] for i in places) for n, places in pairs]

    changed = [replaced(n, i, c) for n, places in pairs for i in places
               for c in string.digits + string.ascii_uppercase if c != n[i]]
    still_valid = sum(db.map("checkdigit_valid(v, s)", changed, scheme))
    assert still_valid <= (len(changed) / 10 if scheme in SEVERAL_FIT else 0)


def test_every_spelling_has_one_normal_form_and_key(db, scheme, numbers, rng):
    values, truths = damaged(spellings_of(scheme), numbers, rng)
    normal = db.map("""CASE (checkdigit_diagnose(v, s)).status WHEN 'bad_grouping' THEN v
                       ELSE checkdigit_normalize(v, s) END""", values, scheme)
    assert_truth_unless_doubtful(db, scheme, values, truths, normal)
    assert db.map("checkdigit_normalize(v, s)", truths, scheme) == truths
    assert db.map("checkdigit_key(v, s)", values, scheme) == db.map(
        "checkdigit_key(v, s)", (n if n == t else None for n, t in zip(normal, truths)), scheme)
    assert db.map("checkdigit_is_canonical(v, s)", values, scheme) == [
        value == truth for value, truth in zip(values, truths)]


def test_format_reads_back(db, scheme, numbers):
    assert db.map("checkdigit_normalize(checkdigit_format(v, s), s)", numbers, scheme) == numbers


def test_a_key_is_its_own_key(db, scheme, numbers):
    keys = db.map("checkdigit_key(v, s)", numbers, scheme)
    scheme = "gtin" if scheme == "upc_e" else scheme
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

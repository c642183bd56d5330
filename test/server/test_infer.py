"""checkdigit_infer finds the rules that there are, and no others."""
import datetime
import random

import pytest

from prose import digits
from samples import mistyped, samples, scheme_names


def inferred(db, numbers):
    return db.rows("SELECT * FROM checkdigit_infer(%s::text[])", numbers)


def is_worked_out(db, scheme, count, rng):
    numbers = samples(db, scheme, count + 200, rng)
    fresh = numbers[count:]
    rows = inferred(db, [mistyped(n, rng) if rng.random() < 0.03 else n for n in numbers[:count]])
    if not rows:
        return False
    assert "use " not in rows[0][0]
    slips = [mistyped(n, rng) for n in fresh]
    wrong = [n for n, ok in zip(slips, db.map("checkdigit_valid(v, s)", slips, scheme)) if not ok]
    return (sum(db.map("checkdigit_valid(v, s)", fresh, rows[0][0])) >= 0.95 * len(fresh)
            and sum(db.map("checkdigit_valid(v, s)", wrong, rows[0][0])) <= 0.15 * len(wrong))


@pytest.mark.core_logic
def test_most_schemes_are_worked_out(db, rng):
    assert sum(is_worked_out(db, scheme, 1000, rng) for scheme in scheme_names(db)) >= 150


def weighted_definition(rng):
    length, modulus = rng.randint(5, 12), rng.choice([7, 10, 11, 11, 13, 23, 97])
    weights = " ".join(str(rng.randrange(1, modulus)) for _ in range(length))
    table = "".join(rng.sample("0123456789ABCDEFGHJKLMNPQ"[:modulus], min(modulus, 25)))
    if modulus == 97:
        return f"shape n{{{length}}}<nn>; check weights {weights} mod 97 gives 0..96"
    return f"shape n{{{length}}}<[{table}]>; check weights {weights} mod {modulus} gives " + (
        table if rng.random() < 0.3 else "".join(sorted(table)))


@pytest.mark.parametrize("count", [100, 1000])
@pytest.mark.core_logic
def test_random_weighted_sums(db, rng, count):
    missed = [definition for definition in (weighted_definition(rng) for _ in range(40))
              if not is_worked_out(db, definition, count, rng)]
    assert len(missed) <= 10, missed


def test_a_few_consecutive_numbers_are_enough(db):
    numbers = db.map("checkdigit_generate(v, s)", map(str, range(204_000, 204_020)), "luhn")
    rows = inferred(db, numbers)
    assert rows[0][1] == 20 and "luhn" in rows[0][0]


def test_an_open_weight_is_not_guessed(db, rng):
    own = "shape n{8}<[0-9X]>; check weights 3 9 4 7 2 8 5 6 mod 11 gives 0123456789X"
    numbers = db.map("checkdigit_generate(v, s)", ["57" + digits(rng, 6) for _ in range(200)], own)
    definition, fits, note = inferred(db, numbers)[0]
    assert definition.startswith("shape 57") and fits == len(set(numbers)) and "1-2" in note


@pytest.mark.parametrize("count, has_note", [(40, True), (400, False)])
def test_a_remainder_that_few_samples_lack_is_noted(db, rng, count, has_note):
    own = "shape n{6}<n>; check weights 7 6 5 4 3 2 mod 11 gives remainder with none for 10"
    definition, _, note = inferred(db, samples(db, own, count, rng))[0]
    assert "none for 10" in definition and ("never issued" in (note or "")) == has_note


def test_two_checks_are_not_taken_for_one_of_a_greater_modulus(db, rng):
    own = "shape n{7}<n><n>; check gs1 over 3-7; check number over 1-8 mod 9 gives complement"
    found = [inferred(db, samples(db, own, 100, rng))[0][0] for _ in range(10)]
    assert [definition for definition in found if "mod 18" in definition] == []


def test_a_survey_finds_weights_though_a_tenth_is_wrong(db, rng):
    own = "shape n{11}<n>; check weights 4 2 6 1 5 3 3 2 6 4 1 mod 7 gives remainder"
    for _ in range(20):
        numbers = samples(db, own, 200, rng)
        db.run("DROP TABLE IF EXISTS t; CREATE TEMP TABLE t AS SELECT unnest(%s) v",
               [mistyped(n, rng) for n in numbers[:20]] + numbers[20:])
        assert db.column("SELECT kind FROM checkdigit_survey('t')") == ["inferred"]


def days(rng, count):
    return [datetime.date(1950, 1, 1) + datetime.timedelta(rng.randrange(27_000))
            for _ in range(count)]


def counter(step):
    return lambda rng, count: [start + step * i for start in [rng.randrange(10**7)]
                               for i in range(count)]


NO_RULE = {
    "random": lambda rng, count: [digits(rng, n) for n in [rng.randint(4, 16)] * count],
    "counter": counter(1),
    "counter in tens": counter(10),
    "dates": lambda rng, count: [f"{day:%Y%m%d}" for day in days(rng, count)],
    "first days": lambda rng, count: [f"{day:01%m%Y}" for day in days(rng, count)],
    "telephones": lambda rng, count: [f"0{rng.choice([30, 40, 89])} {digits(rng, 7)}"
                                      for _ in range(count)],
    "round amounts": lambda rng, count: [rng.randrange(1, 5000) * step for step in
                                         [rng.choice([5, 25, 50, 100, 250, 1000])] * count],
}


@pytest.mark.parametrize("kind", NO_RULE)
@pytest.mark.core_logic
def test_no_rule_where_there_is_none(db, kind):
    for count in (5, 6, 8, 12, 20, 40, 100, 250, 1000):
        for seed in range(10 if count < 100 else 3):
            numbers = [str(n) for n in NO_RULE[kind](random.Random(f"{count} {seed}"), count)]
            assert len(numbers) == count and inferred(db, numbers) == [], numbers[:20]


@pytest.mark.core_logic
def test_chance_gives_no_rule(db):
    """The fewer the samples, the nearer a chance fit comes to the margin."""
    assert db.rows("""SELECT setseed(0.5); SELECT count(*), count(found) FROM (
        SELECT (SELECT 1 FROM checkdigit_infer(ARRAY(
            SELECT (1e6 + random() * 8e6)::integer::text FROM generate_series(1, 5 + i % 8)))
            LIMIT 1) FROM generate_series(1, 300) i) trials(found)""") == [(300, 0)]


def test_samples_are_read_as_typed(db, rng):
    numbers = samples(db, "shape n{9}<n>; check verhoeff", 60, rng)
    typed = [f" {n[:5]}-{n[5:]}" for n in numbers] + [None, "", "n/a"]
    assert inferred(db, typed)[0][:2] == inferred(db, numbers)[0][:2]


def test_too_many_samples(db):
    error = db.error("SELECT checkdigit_infer(array_fill('1'::text, '{1000001}'))")
    assert error.sqlstate == "54000"

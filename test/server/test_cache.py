"""Compiled definitions and lists of schemes: what is kept, and what happens past the limit."""
import pytest

from caches import entry_sizes

LIMIT = 16 * 2**20

# The definition numbered i takes only the number that is i and then 18.
OWN = "format('shape %%sn<n>; check luhn over 7-; print ######-##', i)"
CALLS = {"definitions": "checkdigit_valid(i || '18', {})",
         "lists of schemes": "checkdigit_find('see ' || i || '-18', {}) = ARRAY[i || '18']"}

each_cache = pytest.mark.parametrize("cache", CALLS)


def count_right(db, condition, first, count):
    return db.one(f"SELECT count(*) FILTER (WHERE {condition}) FROM generate_series(%s, %s) i",
                  200_000 + first, 200_000 + first + count - 1)


def test_the_whole_catalogue_fits(db):
    answers = db.column("""SELECT checkdigit_valid(example, checkdigit_definition(name))
                           FROM checkdigit_schemes, generate_series(1, 2)""")
    distinct = db.one("SELECT count(DISTINCT checkdigit_definition(name)) FROM checkdigit_schemes")
    assert len(answers) >= 400 and all(answers)
    assert len(entry_sizes(db, "definitions")) == distinct


@each_cache
def test_a_full_cache_stays_full_and_within_its_limit(db, cache):
    call = CALLS[cache].format(OWN)
    assert count_right(db, call, 0, 4000) == 4000
    for first in (4000, 0, 4400, 3000, 4800):
        assert count_right(db, call, first, 400) == 400
        assert 0.99 * LIMIT < sum(entry_sizes(db, cache)) <= LIMIT


@each_cache
def test_a_call_outlives_the_entry_that_it_used(db, cache):
    """One call has the same scheme for each row, and a nested query then fills the cache anew."""
    call = CALLS[cache].format(OWN)
    db.run(f"""CREATE FUNCTION pg_temp.churn(start integer) RETURNS boolean LANGUAGE sql
               RETURN (SELECT bool_and({call}) FROM generate_series(start, start + %s) i)""", 5000)
    assert db.column(f"""SELECT {call} AND pg_temp.churn(i + turn * 10000)
                         FROM generate_series(%s, 4) turn, (SELECT 200000 OFFSET 0) fixed(i)
                      """, 1) == [True] * 4


@each_cache
def test_a_refusal_is_not_kept_and_displaces_nothing(db, cache):
    call = CALLS[cache].format(OWN)
    assert count_right(db, call, 0, 3) == 3
    refused = CALLS[cache].format("'shape n{'")
    assert db.error(f"SELECT {refused} FROM generate_series(1, 2) i").sqlstate == "22023"
    assert len(entry_sizes(db, cache)) == 3
    assert count_right(db, call, 0, 3) == 3


def test_an_entry_larger_than_the_limit_is_kept_alone(db):
    search = "SELECT checkdigit_find('4111111111111111', rpad('card', %s))"
    for size in (4, 5, LIMIT):
        assert db.one(search, size) == ["4111111111111111"]
    assert len(entry_sizes(db, "lists of schemes")) == 1
    assert db.one(search, 4) == ["4111111111111111"]
    assert sum(entry_sizes(db, "lists of schemes")) < LIMIT / 100


def test_only_a_constant_name_is_kept_for_its_call(db):
    db.run("""SET plan_cache_mode = force_generic_plan;
              CREATE FUNCTION pg_temp.passes(name text) RETURNS boolean LANGUAGE plpgsql AS $$
              BEGIN RETURN checkdigit_valid('18', name); END $$""")
    names = ["luhn", "damm"] * 3
    assert db.map("pg_temp.passes(v)", names) == [True, False] * 3
    assert db.map("checkdigit_valid('18', v)", names) == [True, False] * 3

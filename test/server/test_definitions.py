"""A definition in place of a scheme's name."""
import random
import re

import pytest

from cases import read_cases
from damage import GAPS, SLIPS, SPELLINGS, damaged
from database import Database, run
from migration import Migration
from naive import random_definition
from samples import FROZEN, MEMBER, mistyped, replaced


@pytest.mark.parametrize("seed", range(12))
def test_random_definitions_against_a_naive_evaluator(db, seed):
    rng, valid_count = random.Random(seed), 0
    for _ in range(100):
        text, layouts = random_definition(rng)
        drawn = [layout.draw() for layout in layouts for _ in range(10)]
        values = drawn + [mistyped(n, rng) for n in drawn] + [n[1:] for n in drawn]
        verdicts = [any(layout.accepts(value) for layout in layouts) for value in values]
        assert db.map("checkdigit_is_canonical(v, s)", values, text) == verdicts, text

        valid = [value for value, verdict in zip(values, verdicts) if verdict]
        blanked = [replaced(n, rng.randrange(len(n)), "?") for n in valid]
        for number, found in zip(valid, db.map("checkdigit_completions(v, s)", blanked, text)):
            assert number in found, text
        valid_count += len(valid)
    assert valid_count > 1500


def test_a_built_in_definition_works_as_the_scheme(db, scheme, numbers, rng):
    definition = db.one("SELECT checkdigit_definition(%s)", scheme.upper())
    values = numbers + damaged(SPELLINGS | GAPS | SLIPS, numbers[:10], rng)[0]
    answers = "ROW(checkdigit_key(v, s), checkdigit_fill(v, s), (checkdigit_diagnose(v, s)).status)"
    assert db.map(answers, values, definition) == db.map(answers, values, scheme)


def test_every_label_is_frozen(db, scheme):
    labels = re.search(r"(?m)^label (.*)|\Z", db.one("SELECT checkdigit_definition(%s)", scheme))[1]
    inputs = [row["input"] for row in FROZEN if row["scheme"] == scheme and row["normal"]]
    assert inputs
    assert [label for label in (labels.split("|") if labels else [])
            if not any(value.startswith(label) for value in inputs)] == []


def test_samples(db, scheme):
    query = "SELECT checkdigit_sample(seed, %s) FROM generate_series(-1000, 1000) seed"
    samples = db.column(query, scheme)
    assert samples == Database().column(query, scheme) and len(set(samples)) > 1000
    assert db.map("checkdigit_clean(' ' || v, s)", samples, scheme) == samples
    frozen = {len(row["normal"]) for row in FROZEN if row["scheme"] == scheme and row["normal"]}
    assert len(set(map(len, samples))) > 1 or len(frozen) == 1 or len(samples[0]) == 16


@pytest.mark.parametrize("row", [row for row in read_cases("definitions.tsv")
                                 if row["refusal"] and " " in row["definition"]],
                         ids=lambda row: row["definition"][:60])
def test_refusals(db, row):
    error = db.error("SELECT checkdigit_valid('1', %s)", row["definition"])
    assert error.sqlstate == "22023" and row["refusal"] in error.message_primary
    assert row["definition"] not in error.message_primary


def test_the_limit_on_size(db):
    assert db.one("SELECT checkdigit_valid('MB03178471', rpad(%s, 8192))", MEMBER)
    for size in (8193, 100_000_000):
        assert "8192 characters" in db.error("SELECT checkdigit_valid('1', rpad(%s, %s))",
                                             MEMBER, size).message_primary


def test_100_000_definitions_in_a_query(db):
    query = """SELECT count(*) FILTER (WHERE checkdigit_valid(i || '18', format(
                   'shape %%sn<n>; check luhn over %%s-', i, length(i::text) + 1)))
               FROM (SELECT generate_series(1, %s)) g(i)"""
    assert db.one(query, 5000) == 5000
    before = db.memory_kb("VmHWM")
    assert db.one(query, 100_000) == 100_000
    assert db.memory_kb("VmHWM") < before + 1024


def test_in_a_constraint_and_an_index_through_dump_and_restore(scratch, new_database, tmp_path):
    scratch.run("CREATE FUNCTION member() RETURNS text IMMUTABLE LANGUAGE sql RETURN %s", MEMBER)
    m = Migration(scratch, ["mb 0317-8471"], scheme=MEMBER).plan().call("apply").call("enforce")
    scratch.run("CREATE UNIQUE INDEX ON t (checkdigit_key(v, member()))")
    m.db = Database(dbname=new_database())
    run("pg_dump", "--format", "custom", "--file", tmp_path / "dump", scratch.name)
    run("pg_restore", "--exit-on-error", "--dbname", m.db.name, tmp_path / "dump")
    assert m.values() == ["MB03178471"]
    assert m.db.error("INSERT INTO t VALUES (2, 'MB03178472')").sqlstate == "23514"
    assert m.db.error("INSERT INTO t VALUES (2, 'MB03178471')").sqlstate == "23505"


@pytest.mark.parametrize("shape, weights", [
    ("n{4}<n>", "0 1 3 1"), ("n{4}<n>", "10 1 3 1"), ("n{4}<n>", "0 1 2 1 digits"),
    ("n{4}<n>", "(4 4 4 4 4 4 4 4 4 4) 1 3 1"), ("n{1,}<n>", "0 1 3 1")])
def test_nothing_is_guessed_at_a_place_without_weight(db, shape, weights):
    definition = f"shape {shape}; check weights {weights} mod 10 gives 0123456789"
    number = db.one("SELECT checkdigit_generate('1713', %s)", definition)
    blind, covered = "I" + number[1:], "17I" + number[3:]
    assert db.map("checkdigit_clean(v, s)", [blind, covered], definition) == [blind, number]


@pytest.mark.parametrize("shape, check", [
    ("n{8}<n>", "weights 7 3 1 from left mod 10 gives remainder"),
    ("n{8}<[0-9X]>", "weights 9 8 7 6 5 4 3 2 mod 11 gives complement with 0 for 10"),
    ("n{8}<n>", "weights 3 1 4 1 5 2 1 2 mod 11 gives remainder with none for 10"),
    ("n{8}<nn>", "number mod 89 gives remainder with 89 for 0"),
    ("n{8}<nn>", "number mod 89 gives 95 less remainder"),
    ("n{8}<a>", "weights 3 1 4 1 5 2 1 2 mod 7 gives ABCDEFG")])
def test_inference_words_a_check_plainly(db, shape, check):
    query = """SELECT definition FROM checkdigit_infer(ARRAY(
                   SELECT checkdigit_sample(i, %s) FROM generate_series(1, 1000) i))"""
    assert db.column(query, f"shape {shape}; check {check}")[0].endswith(f"; check {check}")


def test_a_comment_is_no_part_of_a_label_or_a_cue(db):
    definition = "shape n{6}<n>; check luhn; label MB -- old\ncue member -- in English"
    assert db.one("SELECT checkdigit_normalize('MB 7944788', %s)", definition) == "7944788"
    assert db.one("SELECT checkdigit_find('member 7944788', %s)",
                  "labelled " + definition) == ["7944788"]

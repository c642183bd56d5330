"""The tables in test/data, row by row."""
import pytest

from cases import read_cases
from samples import FROZEN, scheme_names

CALL = "FROM (VALUES (%s, %s)) t(v, s)"


def label(row):
    return f"{row['scheme']}-{row['input']}"


@pytest.mark.parametrize("row", read_cases("reported.tsv") + read_cases("national.tsv"), ids=label)
def test_reported(db, row):
    verdict = db.one(f"SELECT checkdigit_valid(v, s) {CALL}", row["input"], row["scheme"])
    assert verdict == (row["valid"] == "t"), row["why"]


@pytest.mark.parametrize("row", read_cases("typed.tsv"), ids=label)
def test_typed(db, row):
    query = f"SELECT status, checkdigit_clean(v, s) {CALL}, checkdigit_diagnose(v, s)"
    cleaned = row["input"] if row["clean"] == "unchanged" else row["clean"]
    assert db.rows(query, row["input"], row["scheme"]) == [(row["status"], cleaned)]


@pytest.mark.parametrize("row", read_cases("spellings.tsv"), ids=label)
def test_spellings(db, row):
    query = f"SELECT checkdigit_valid(v, s), checkdigit_clean(v, s), checkdigit_fill(v, s) {CALL}"
    repaired = (row[verb].replace("unchanged", row["input"]) for verb in ("clean", "fill"))
    assert db.rows(query, row["input"], row["scheme"]) == [(row["valid"] == "t", *repaired)]


def test_frozen_verdicts_forms_and_keys(db, scheme):
    rows = [row for row in FROZEN if row["scheme"] == scheme]
    found = db.map("""ARRAY[CASE WHEN checkdigit_valid(v, s) THEN checkdigit_normalize(v, s) END,
                            CASE WHEN checkdigit_valid(v, s) THEN checkdigit_format(v, s) END,
                            checkdigit_key(v, s), checkdigit_is_canonical(v, s)::text]""",
                   (row["input"] for row in rows), scheme)
    assert found == [[row["normal"] or None, row["printed"] or None, row["key"] or None,
                      str(row["input"] == row["normal"] != "").lower()] for row in rows]


def test_every_scheme_has_frozen_rows_of_both_kinds(db):
    assert {(row["scheme"], bool(row["normal"])) for row in FROZEN} == {
        (name, verdict) for name in scheme_names(db) for verdict in (True, False)}

"""checkdigit_sample on definitions that are hard to satisfy."""
import pytest

from database import cpu_seconds

ONE_IN_1000 = "mod 1000 gives " + "-" * 617 + "7" + "-" * 382

# Every total is even, and only an odd one has a check.
NO_CHECK = "check weights 2 mod 2 gives -1"


@pytest.mark.parametrize("definition, numbers", [
    ("shape n{10}; require 1-10 not in 0-3141592652 3141592654-9", {"3141592653"}),
    ("shape n{8}<n>; check luhn; usual 1-8 not in 0-79927397 79927400-9",
     {"799273982", "799273990"}),
    ("shape c{6}; require 1-5 in 0-Z; require 1-6 not in 0-ABCDEE ABCDEG-Z", {"ABCDEF"}),
    ("shape n{8}; date YYYYMMDD; require 1-8 not in 0-20240228 20240301-9", {"20240229"}),
    ("shape n{9}; require 1-9 not in 000000002-9", {"000000001"}),
    ("shape " + "n{3}" * 3 + "<nnn>" + "".join(
        f"; check number over {places} {ONE_IN_1000}" for places in ("7-9", "1-3", "4-6")),
     {"617617617777"}),
    ("shape n{12}; check number over 4-6 at 1 mod 1000 gives complement; require 1-3 not in 0-8 "
     "901-9; check number over 10-12 at 7 mod 997 gives remainder or congruent; "
     "require 7-9 in 999; require 10-12 in 0-8", {"900100999002"}),
], ids=["require", "usual", "overlap", "date", "placeholder", "gaps", "inner checks"])
def test_the_only_numbers_are_found(db, definition, numbers):
    query = "SELECT checkdigit_sample(seed, %s) FROM generate_series(1, 20) seed"
    assert set(db.column(query, definition)) == numbers


def test_free_places_between_constraints_still_vary(db):
    definition = (f"shape n{{40}}<nn>; check number over 1-2 40 {ONE_IN_1000}; "
                  f"check number over 3 38-39 {ONE_IN_1000}")
    numbers = db.column("SELECT checkdigit_sample(i, %s) FROM generate_series(1, 5) i", definition)
    assert len(set(numbers)) == 5
    assert {number[:3] + number[37:] for number in numbers} == {"61617777"}


@pytest.mark.parametrize("shape", ["nn<n>", "n{30}<n>"])
def test_an_error_where_there_is_no_number(db, shape):
    error = db.error("SELECT checkdigit_sample(1, %s)", f"shape {shape}; {NO_CHECK}")
    assert error.sqlstate == "22023" and "could not find" in error.message_primary


@pytest.mark.parametrize("shapes", ["c{38,47}<n> " * 51, "c{47}<n>"], ids=["draws", "search"])
def test_a_cancel_is_heeded(db, shapes):
    """Counted in the backend's own CPU time, which a busy machine does not stretch."""
    definition = f"shape {shapes}; {NO_CHECK}"
    db.run("SELECT checkdigit_valid('1', %s); SET statement_timeout = '20ms'", definition)
    pid = db.connection.get_backend_pid()
    before = cpu_seconds(pid)
    assert db.error("SELECT checkdigit_sample(1, %s)", definition).sqlstate == "57014"
    assert cpu_seconds(pid) - before < 0.02 + 0.1

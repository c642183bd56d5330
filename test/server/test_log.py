"""No number reaches the server log through an error of ours."""
import io
import os
from pathlib import Path

import psycopg2
import pytest

SECRET = "7391046285"
FAILURES = [
    "luhn_fill('{}')", "luhn_fill('{}??')", "luhn_fill('{}#?')", "mynumber_fill('{}?')",
    "checkdigit_normalize('{}', 'card')", "checkdigit_normalize({}, 'card')",
    "checkdigit_normalize('{}000', 'card')", "checkdigit_format('{}.5', 'luhn')",
    "checkdigit_compute('{}', 'card')", "checkdigit_generate('{}z', 'luhn')",
    "checkdigit_require('{}', 'card')", "checkdigit_require({}, 'card')",
    "checkdigit_require('{}4 ', 'luhn')", "checkdigit_require('{}', NULL)",
    "checkdigit_normalize('{}', NULL)", "checkdigit_clean('{}', 'card', NULL)",
    "checkdigit_valid('{}', 'crad')", "checkdigit_valid('card', '{}')",
    "checkdigit_completions('{}???????', 'luhn')",
    "checkdigit_suggestions(repeat('{}', 101), 'luhn')",
    "rounding_sum(2, ARRAY[{}])", "rounding_sum(1, ARRAY[{}])", "rounding_sum(131073, ARRAY[{}])",
]
TRACE = SECRET[:9]


class Log:
    """What the server writes from now on."""

    def __init__(self):
        self.file = (Path(os.environ["PGHOST"]) / "log").open(errors="replace")
        self.file.seek(0, io.SEEK_END)

    def new_text(self):
        return self.file.read()


@pytest.mark.parametrize("call", FAILURES)
def test_our_errors(db, call):
    call = call.format(TRACE if "ARRAY" in call else SECRET)
    log = Log()
    for statement in (f"SELECT {call}", f"DO $$ BEGIN PERFORM {call}; END $$"):
        error = db.error(statement)
        assert error.sqlstate in ("22P02", "22023", "22004", "23514", "54000")
        assert TRACE not in f"{error.message_primary} {error.message_detail} {error.message_hint}"
        written = log.new_text()
        assert error.message_primary in written and TRACE not in written


def test_copy_and_bind_parameters(scratch):
    scratch.run("""CREATE TABLE t (n text CHECK (checkdigit_normalize(n, 'card') = n));
                   SET log_parameter_max_length_on_error = -1;
                   PREPARE put(text) AS INSERT INTO t VALUES ($1)""")
    log = Log()
    with pytest.raises(psycopg2.DataError):
        scratch.connection.cursor().copy_from(io.StringIO(SECRET), "t")
    scratch.error("EXECUTE put(%s)", SECRET)
    written = log.new_text()
    assert written.count("bad_length") == 2 and TRACE not in written


def test_the_constraint_logs_no_row(scratch):
    scratch.run("""CREATE TABLE t (n text CHECK (checkdigit_require(n, 'card')), other text);
                   CREATE DOMAIN card AS text CHECK (checkdigit_require(VALUE, 'card'))""")
    log = Log()
    scratch.error("INSERT INTO t VALUES (%s, %s)", SECRET, SECRET)
    scratch.error("SELECT %s::card", SECRET)
    with pytest.raises(psycopg2.errors.CheckViolation):
        scratch.connection.cursor().copy_from(io.StringIO(f"{SECRET}\t{SECRET}"), "t")
    written = log.new_text()
    assert written.count("bad_length") == 3 and TRACE not in written


@pytest.mark.parametrize("type_name", ["text", "numeric"])
def test_a_query_that_could_be_parallel(scratch, type_name):
    scratch.run(f"""CREATE TABLE t AS SELECT i, (-1)::{type_name} n
                    FROM generate_series(1, 400000) i; ANALYZE t;
                    SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0""")
    rest = f"FROM t WHERE md5(n::text) <> '{SECRET}' AND i % 50000 = 0"
    assert "Gather" in str(scratch.rows(f"EXPLAIN SELECT checkdigit_key(n, 'luhn') {rest}"))
    log = Log()
    for verb in ("normalize", "format", "generate", "require"):
        scratch.error(f"SELECT checkdigit_{verb}(n, 'luhn') {rest}")
        scratch.error(f"SELECT count(*) {rest} AND checkdigit_{verb}(n, 'luhn') IS NULL")
        written = log.new_text()
        assert written.count("bad_character") == 2 and TRACE not in written, verb


def test_what_postgresql_logs_and_how_to_stop_it(scratch):
    scratch.run("CREATE TABLE t (n text CHECK (checkdigit_is_canonical(n, 'card')))")
    log = Log()
    scratch.error("INSERT INTO t VALUES (%s)", SECRET)
    assert log.new_text().count(SECRET) == 2  # the row and the statement

    scratch.run("SET log_error_verbosity = terse; SET log_min_error_statement = panic")
    scratch.error("INSERT INTO t VALUES (%s)", SECRET)
    written = log.new_text()
    assert "violates check constraint" in written and SECRET not in written

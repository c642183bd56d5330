"""Each limit from both sides, huge values, cancellation and load, under caps."""
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from database import SERVER, Database, cpu_seconds, run

MEGABYTE = 1024  # in kB


@pytest.fixture
def capped(db):
    """A backend that may allocate 768 MB, and work for 30 seconds."""
    limit, pid = 768 * 2**20, db.connection.get_backend_pid()
    run(SERVER, "run", "prlimit", f"--data={limit}", "--pid", pid)
    db.run("SET statement_timeout = '10min'")
    assert db.error("SELECT repeat('x', 900000000)").sqlstate == "53200"
    yield db
    assert cpu_seconds(pid) < 30


@pytest.mark.parametrize("query, limit, result", [
    ("SELECT length(rounding_sum({0}, array_fill(0, ARRAY[{0}]))::text)", 131072, 131072),
    ("SELECT cardinality(rounding_solutions({0}, array_fill(5, ARRAY[{0}])))", 10_000_000, 2),
    ("SELECT cardinality(checkdigit_completions(rpad('?', {}, '7'), 'luhn'))", 1000, 1),
    ("SELECT cardinality(checkdigit_completions(repeat('0 ', {}), 'luhn'))", 1000, 1),
    ("SELECT checkdigit_suggestions(rpad('1', {}, '0'), 'damm') > '{{}}'", 1000, True),
    ("SELECT cardinality(checkdigit_suggestions(repeat('4', {}), 'card'))", 1000, 0),
    ("SELECT cardinality(checkdigit_completions(rpad(repeat('?', {}), 1000, '7'), 'luhn'))",
     6, 100_000),
    ("SELECT cardinality(checkdigit_completions(repeat('?', {}), 'iso7064_37_36'))", 4, 36**3),
])
def test_just_below_and_just_above(capped, query, limit, result):
    assert capped.one(query.format(limit)) == result
    assert capped.error(query.format(limit + 1)).sqlstate == "54000"


@pytest.fixture(scope="module")
def huge():
    db = Database()
    db.run("""CREATE TABLE huge AS SELECT kind, repeat(s, 100000000 / octet_length(s)) n
              FROM (VALUES ('digits', '18'), ('spaced', '1 '), ('wide', '\uff11')) t(kind, s)""")
    yield
    db.run("DROP TABLE huge")


@pytest.mark.parametrize("kind", ["digits", "spaced", "wide"])
def test_100_mb_costs_a_fixed_length_scheme_no_more_than_reading_it(huge, kind):
    db = Database()
    where = f"FROM huge WHERE kind = '{kind}'"
    db.run(f"SELECT luhn_valid('0'), md5(n) {where}")
    reading = db.memory_kb("VmHWM")
    for call in ["valid(n, 'card')", "is_canonical(n, 'iban')", "key(n, 'isbn') IS NOT NULL",
                 "clean(n, 'card', true) IS NULL", "diagnose(n, 'card') IS NULL"]:
        assert db.one(f"SELECT checkdigit_{call} {where}") is False
    for verb in ["normalize", "format", "compute", "generate"]:
        assert db.error(f"SELECT checkdigit_{verb}(n, 'card') {where}").sqlstate == "22P02"
    for verb in ["completions", "suggestions"]:
        assert db.error(f"SELECT checkdigit_{verb}(n, 'card') {where}").sqlstate == "54000"
    assert db.memory_kb("VmHWM") < reading + 5 * MEGABYTE


def test_100_mb_in_a_bare_algorithm(huge, capped):
    assert capped.rows("""SELECT luhn_valid(n), luhn_fill(n || ' ?8') FROM huge
                          WHERE kind = 'digits'""") == [(True, 1)]


@pytest.mark.parametrize("search", [
    "checkdigit_completions(rpad('????', 1000, 'A'), 'iso7064_37_36')",
    "checkdigit_suggestions(rpad('1', 1000, 'AB'), 'iso7064_37_36')",
    "checkdigit_fill(rpad('??', 5000000, 'A'), 'iso7064_37_36')",
])
def test_statement_timeout_stops_a_search_within_100_ms(db, search):
    """Counted in the backend's own CPU time, which a busy machine does not stretch."""
    pid = db.connection.get_backend_pid()
    db.run("SELECT luhn_valid('0'); SET statement_timeout = '20ms'")
    before = cpu_seconds(pid)
    assert db.error(f"SELECT {search} IS NULL").sqlstate == "57014"
    assert cpu_seconds(pid) - before < 0.02 + 0.1


@pytest.mark.parametrize("text", ["Lorem ipsum 12. ", "18", "1 ", "4111 ", "\uff11", "*"])
def test_a_search_of_text_can_be_cancelled(db, text):
    db.run("CREATE TEMP TABLE t (v text); ALTER TABLE t ALTER v SET STORAGE EXTERNAL")
    db.run("INSERT INTO t VALUES (repeat(repeat(%s, 1000), 60000 / octet_length(%s)))", text, text)
    pid = db.connection.get_backend_pid()
    db.run("SET statement_timeout = '150ms'")
    for name in ("card", "iban"):
        before = cpu_seconds(pid)
        assert db.error("SELECT checkdigit_find(v, %s) FROM t, generate_series(0, 999)",
                        name).sqlstate == "57014"
        assert cpu_seconds(pid) - before < 0.15 + 0.1, name


def test_every_scheme_together_takes_under_8_mb(db):
    db.run("SELECT luhn_valid('0'), count(*) FROM pg_class")
    before = db.memory_kb()
    assert db.one("SELECT bool_and(checkdigit_valid(example, name)) FROM checkdigit_schemes")
    assert db.memory_kb() < before + 8 * MEGABYTE


LOAD = """
SELECT checkdigit_valid(v, name), checkdigit_is_canonical(v, name), checkdigit_key(v, name),
       checkdigit_diagnose(v, name), checkdigit_clean(v, name, true),
       checkdigit_completions(v, name), checkdigit_suggestions(v, name),
       checkdigit_normalize(checkdigit_format(example, name), name),
       checkdigit_generate({n}::text, 'gtin'), checkdigit_compute({n}::text, 'damm'),
       checkdigit_diagnose({n}, name), checkdigit_valid({n}, name), luhn_valid({n}),
       mynumber_valid({n}), luhn_fill({n} || '?'), mynumber_fill({n} || ' 1234?'),
       rounding_sum(1, ARRAY[{n} % 10]), rounding_solutions(1, ARRAY[{n} % 10])
FROM (SELECT *, overlay(example PLACING substr('?0O', 1 + {n} % 3, 1) FROM 3) v
      FROM checkdigit_schemes) schemes
"""


def growth_under_load(seed):
    """In kB, from when a backend is warm."""
    db, rng = Database(), random.Random(seed)

    def memory_after(queries):
        for _ in range(queries):
            query = LOAD.format(n=rng.randrange(10**6, 10**7))
            assert db.one(f"SELECT count(answers) FROM ({query}) answers") > 0
        return db.memory_kb()

    warm = memory_after(10)
    return memory_after(30) - warm


def test_16_clients_neither_crash_nor_grow():
    with ThreadPoolExecutor(16) as clients:
        assert max(clients.map(growth_under_load, range(16))) < 48

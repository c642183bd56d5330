"""Row estimates, and the cheaper calls for integers."""
import functools

import pytest

from caches import entry_sizes
from database import Database, lasting_db


def estimate(db, condition):
    [plan] = db.one(f"EXPLAIN (FORMAT json) SELECT FROM t WHERE {condition}")
    return plan["Plan"]["Plan Rows"] / 100_000


@functools.cache
def good_numbers():
    """They pass Luhn and are My Numbers."""
    return lasting_db().one("""SELECT ARRAY(
        SELECT n FROM (SELECT generate_series(100000000, 112000000)) g(n)
        WHERE luhn_valid(n) AND mynumber_valid(n) LIMIT 100000)::text""")


def fill(db, type_name, every, bad="n + 1"):
    db.run(f"""CREATE TABLE t AS
               SELECT (CASE WHEN i %% {every} = 0 THEN {bad} ELSE n END)::{type_name} v
               FROM unnest(%s::integer[]) WITH ORDINALITY u(n, i);
               ANALYZE t""", good_numbers())
    assert db.one("SELECT count(*) FROM t") == 100_000


@pytest.mark.parametrize("type_name", ["text", "varchar(20)", "char(20)", "integer", "bigint",
                                       "numeric"])
def test_few_bad_rows(scratch, type_name):
    scratch.run("SET default_statistics_target = 334")  # all rows, so that no sample is unlucky
    fill(scratch, type_name, 1000)
    calls = ["checkdigit_valid(v, 'luhn')", "checkdigit_is_canonical(v, 'luhn')", "luhn_valid(v)"]
    for call in calls + ["mynumber_valid(v)"] * (type_name in ("integer", "bigint", "numeric")):
        assert estimate(scratch, "NOT " + call) <= 0.01 and estimate(scratch, call) >= 0.99
    assert estimate(scratch, "checkdigit_valid(v, 'iban')") <= 0.03


@pytest.mark.parametrize("bad, share", [("n + 1", 1 / 3), ("19", 1 / 3), ("NULL", 0)])
def test_many_bad_rows_a_common_one_and_nulls(scratch, bad, share):
    fill(scratch, "text", 3, bad)
    assert abs(estimate(scratch, "NOT luhn_valid(v)") - share) < 0.2 * bool(share) + 0.03


def test_statistics_are_not_tried_for_one_who_cannot_read_them(owner_role, scratch):
    fill(scratch, "text", 1)
    scratch.run("""ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (v <> '');
                   GRANT SELECT ON t TO reader""")
    assert estimate(scratch, "luhn_valid(v)") <= 0.03
    assert estimate(Database(dbname=scratch.name, user="reader"), "luhn_valid(v)") > 0.8


def test_integers_answer_as_numerics_do(db, scheme, numbers):
    values = [n for n in numbers if n.isdigit() and len(n) < 19] + [
        "0", "18", "-18", str(2**63 - 1), str(-2**63)]
    answers = "ROW(checkdigit_valid({0}, s), checkdigit_key({0}, s), luhn_valid({0}))"
    assert db.map(answers.format("v::bigint"), values, scheme) == db.map(
        answers.format("v::numeric"), values, scheme)


@pytest.mark.parametrize("type_name", ["smallint", "integer", "bigint"])
def test_an_index_on_an_integer_serves_its_queries(scratch, type_name):
    scratch.run(f"""CREATE TABLE t (v {type_name} CHECK (checkdigit_require(v, 'gtin')));
                    CREATE UNIQUE INDEX ON t (checkdigit_key(v, 'gtin')); SET enable_seqscan = off;
                    INSERT INTO t VALUES (17), (17) ON CONFLICT (checkdigit_key(v,
                        'gtin')) DO NOTHING""")
    query = "SELECT v FROM t WHERE checkdigit_key(v, 'gtin') = '00000000000017'"
    assert "Index Cond: (checkdigit_key_bigint" in str(scratch.rows("EXPLAIN " + query))
    assert scratch.column(query) == [17]
    assert "bad_checksum" in scratch.error("INSERT INTO t VALUES (18)").message_primary


@pytest.mark.parametrize("condition", [
    "current_setting('app.scheme') = 'none' OR checkdigit_valid(v, current_setting('app.scheme'))",
    "v <> '' OR checkdigit_valid(v, current_setting('app.unset'))",
    "v <> '' OR checkdigit_is_canonical(v, 'none')", "v <> '' OR checkdigit_valid(v, 'shape n{')",
    "v <> '' OR checkdigit_valid(v, '')"])
def test_an_estimate_never_raises(scratch, condition):
    scratch.run("""CREATE TABLE t AS SELECT generate_series(1, 500)::text v; ANALYZE t;
                   SET app.scheme = 'none'""")
    assert scratch.one(f"SELECT count(*) FROM t WHERE {condition}") == 500


@pytest.mark.parametrize("encoding, stray", [("WIN1252", r"\x81"), ("MULE_INTERNAL", r"\x81\xA0")])
def test_nor_for_a_definition_that_does_not_convert(new_database, encoding, stray):
    db = Database(dbname=new_database(f"ENCODING {encoding}"), client_encoding="SQL_ASCII")
    db.run("""CREATE EXTENSION checkdigit;
              CREATE TABLE t AS SELECT generate_series(10, 99)::text v; ANALYZE t""")
    query = "SELECT count(*) FROM t WHERE {} checkdigit_valid(v, E'shape n<n>; check luhn{}')"
    assert db.one(query.format("", "")) == 9
    assert db.one(query.format("v <> '' OR", stray)) == 90
    assert db.error(query.format("", stray)).message_primary == (
        "invalid scheme definition at position 23: the character has no equivalent in Unicode")


def test_an_estimate_is_kept_until_the_statistics_change(db):
    def share(call):
        return round(estimate(db, call) * 100_000 / 1000, 1)

    db.run("""BEGIN; CREATE TEMP TABLE t AS SELECT '0' || checkdigit_generate(i, 'luhn') v, 'x' w
              FROM generate_series(1000, 1999) i; ANALYZE t""")
    calls = ["checkdigit_valid(v, 'luhn')", "checkdigit_valid(w, 'luhn')",
             "checkdigit_valid(v, 'iban')", "checkdigit_is_canonical(v, 'luhn')"]
    assert [share(call) for call in calls * 2] == [1, 0, 0, 1] * 2
    assert len(entry_sizes(db, "estimates")) == len(calls)
    db.run("SAVEPOINT before; UPDATE t SET v = ' ' || v; ANALYZE t")
    assert [share(call) for call in calls] == [1, 0, 0, 0]
    db.run("UPDATE t SET v = w, w = v; ANALYZE t")
    assert [share(call) for call in calls] == [0, 1, 0, 0]
    db.run("ROLLBACK TO before")
    assert estimate(db, calls[0]) > 100 * estimate(db, calls[1])


def test_each_expression_has_its_own_statistics(db):
    db.run("""CREATE TEMP TABLE t AS SELECT checkdigit_generate(i, 'luhn') v
              FROM generate_series(1000, 1999) i;
              CREATE STATISTICS pg_temp.s ON (v || ' '), (v || 'x') FROM t; ANALYZE t""")
    assert estimate(db, "luhn_valid(v || ' ')") > 100 * estimate(db, "luhn_valid(v || 'x')")


@pytest.mark.parametrize("type_name", ["bigint", "numeric"])
@pytest.mark.parametrize("label", ["", ", 't.v'"])
def test_require_is_not_tried_on_statistics(scratch, type_name, label):
    scratch.run(f"CREATE TABLE t AS SELECT generate_series(1, 100000)::{type_name} v; ANALYZE t")
    assert estimate(scratch, f"checkdigit_require(v, 'card'{label})") == 1


@pytest.mark.parametrize("type_name", ["text", "integer", "bigint", "numeric"])
def test_require_names_its_label(scratch, type_name):
    scratch.run(f"""CREATE TABLE t (v {type_name} CHECK (checkdigit_require(v, 'luhn', 't.v %s')),
                                    w {type_name} CHECK (checkdigit_require(w, 'luhn', NULL)));
                    INSERT INTO t VALUES ('18', '18'), (NULL, NULL)""")
    labelled, plain = (scratch.error(f"INSERT INTO t ({column}) VALUES ('19')") for column in "vw")
    assert (labelled.sqlstate, labelled.column_name, labelled.message_primary) == (
        "23514", "t.v %s", 'invalid value for scheme "luhn" in t.v %s: bad_checksum')
    assert (plain.column_name, plain.message_primary) == (
        None, 'invalid value for scheme "luhn": bad_checksum')

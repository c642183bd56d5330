"""A database that uses the extension in each documented way, for dumps and upgrades to carry."""
from database import psql
from manual import examples
from samples import FROZEN

TABLES = ["payments", "books", "frozen"]


def fill(db, *psql_arguments):
    sql = "".join(sql for sql, _ in examples("docs/constraints.md"))
    psql("\\set ON_ERROR_STOP off\n" + sql, *psql_arguments, db.name)
    db.run("INSERT INTO payments VALUES ('4111111111111111')")
    fill_frozen(db)


def fill_frozen(db):
    """With the frozen rows that the installed release accepts."""
    db.run("""CREATE TABLE frozen (
                  value text, scheme text, CHECK (checkdigit_valid(value, scheme)),
                  normal text GENERATED ALWAYS AS (checkdigit_normalize(value, scheme)) STORED);
              CREATE INDEX ON frozen (checkdigit_key(value, scheme))""")
    names = db.column("SELECT name FROM checkdigit_schemes")
    rows = [row for row in FROZEN if row["normal"] and row["scheme"] in names]
    db.run("INSERT INTO frozen SELECT * FROM unnest(%s, %s) u(v, s) WHERE checkdigit_valid(v, s)",
           [row["input"] for row in rows], [row["scheme"] for row in rows])


def contents(db):
    found = [sorted(db.rows(f"TABLE {table}")) for table in TABLES]
    assert all(found)
    return found, db.column("SELECT indexdef FROM pg_indexes WHERE tablename = ANY (%s) ORDER BY 1",
                            TABLES)


def assert_still_guarded(db):
    assert db.error("INSERT INTO payments VALUES ('4111111111111112')").sqlstate == "23514"
    assert db.error("INSERT INTO frozen VALUES ('19', 'luhn')").sqlstate == "22P02"
    assert db.error("INSERT INTO books VALUES ('ISBN 9780804429573')").sqlstate == "23505"
    assert db.one("SELECT count(*) FROM checkdigit_schemes") >= 56

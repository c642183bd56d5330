"""A database filled by release 1.0's own library, brought to today by update and by dump."""
import os
import re
import tempfile
from pathlib import Path

import pytest

import stored
from cases import PROJECT
from database import Database, psql, run
from manual import examples

RELEASE = "7715769"
MISREAD = {2: "EAN-13 36000291452", 3: "2018-01-26"}
NOW_VALID = {4: "(01)00036000291452", 5: "(01)04012345678901"}

SCHEMA = """
    CREATE TABLE products (
        id integer PRIMARY KEY, code text,
        gtin text GENERATED ALWAYS AS (checkdigit_key(code, 'gtin')) STORED);
    CREATE UNIQUE INDEX one_row_a_product ON products (checkdigit_key(code, 'gtin'));
    CREATE INDEX bad_codes ON products (id) WHERE NOT checkdigit_valid(code, 'gtin');
    CREATE FUNCTION wrapped(text) RETURNS text IMMUTABLE LANGUAGE plpgsql
        AS $$ BEGIN RETURN public.checkdigit_key($1, 'gtin'); END $$;
    CREATE INDEX behind_wrapper ON products (wrapped(code));
    CREATE VIEW keys AS SELECT id, checkdigit_key(code, 'gtin') FROM products;
    CREATE MATERIALIZED VIEW kept_keys AS TABLE keys;

    CREATE TABLE parts (code text CONSTRAINT is_gtin CHECK (checkdigit_valid(code, 'gtin')))
        PARTITION BY HASH (checkdigit_key(code, 'gtin'));
    CREATE TABLE part PARTITION OF parts FOR VALUES WITH (MODULUS 1, REMAINDER 0);
    CREATE INDEX part_keys ON parts (checkdigit_key(code, 'gtin'));
    CREATE DOMAIN barcode AS text CHECK (checkdigit_valid(VALUE, 'gtin'));
    CREATE TABLE labels (code barcode);
    CREATE TABLE accounts (n bigint);
    CREATE UNIQUE INDEX one_account ON accounts (checkdigit_normalize(n, 'gtin'));
    CREATE UNIQUE INDEX good_accounts ON accounts (n) WHERE checkdigit_valid(n, 'gtin');
"""


@pytest.fixture(scope="module")
def old_library():
    if not (PROJECT / ".git").exists():
        pytest.skip("release 1.0 is built from the git history")
    folder = Path(tempfile.mkdtemp(dir=Path(os.environ["PGHOST"]).parent))
    run("sh", "-c", f'git archive {RELEASE} | tar -x -C "$0"', folder, cwd=PROJECT)
    run("make", "--jobs", 4, "CC=gcc", "CFLAGS=-O0 -fno-strict-aliasing -fwrapv", cwd=folder,
        env={name: value for name, value in os.environ.items() if not name.startswith("MAKE")})
    run("chmod", "-R", "a+rX", folder)
    assert (folder / "sql/checkdigit--1.0.sql").read_text() == (
        PROJECT / "sql/checkdigit--1.0.sql").read_text()
    return str(folder / "checkdigit")


@pytest.fixture
def old(owner_role, new_database, old_library):
    """The owner's connection, after the new library was installed but before the update."""
    name = new_database("OWNER owner")
    superuser, owner = Database(dbname=name), Database(dbname=name, user="owner")
    owner.run("CREATE EXTENSION checkdigit VERSION '1.0'")
    swap = "UPDATE pg_proc SET probin = %s WHERE probin = %s"
    superuser.run(swap, old_library, "$libdir/checkdigit")
    owner.run(SCHEMA)
    for row in {1: "036000291452", **MISREAD, **NOW_VALID}.items():
        owner.run("INSERT INTO products VALUES (%s, %s)", *row)
    owner.run("""INSERT INTO parts SELECT code FROM products WHERE gtin IS NOT NULL;
                 INSERT INTO labels TABLE parts; INSERT INTO accounts VALUES (36000291452);
                 REFRESH MATERIALIZED VIEW kept_keys""")
    stored.fill_frozen(owner)
    assert owner.column("SELECT id FROM products WHERE gtin IS NOT NULL") == [1, *MISREAD]
    superuser.run(swap, "$libdir/checkdigit", old_library)
    owner.close()
    return Database(dbname=name, user="owner")


def changelog(beginning):
    [sql] = [sql for sql, _ in examples("CHANGELOG.md") if sql.startswith("-- " + beginning)]
    return sql


def follow(db, beginning):
    return psql(changelog(beginning), "--username", "owner", "--tuples-only", db.name)


def named_in_warning(db, beginning):
    [warning] = [notice for notice in db.connection.notices if beginning in notice]
    return warning.splitlines()[0].split(beginning)[1].split(", ")


def by_index(db, query):
    db.run("SET enable_seqscan = off")
    assert "Index" in str(db.column("EXPLAIN " + query))
    return sorted(db.column(query))


def test_update(old):
    before = old.rows("SELECT id, code FROM products ORDER BY id"), old.rows("TABLE frozen")
    assert by_index(old, "SELECT id FROM products WHERE NOT checkdigit_valid(code, 'gtin')") == [
        4, 5]
    other = Database(dbname=old.name)
    other.run("CREATE TEMP TABLE mine (n text); CREATE INDEX ON mine (luhn_valid(n))")

    old.run("ALTER EXTENSION checkdigit UPDATE")
    assert (old.rows("SELECT id, code FROM products ORDER BY id"),
            old.rows("TABLE frozen")) == before
    assert [re.sub(r"pg_temp_\d+\.", "", name)
            for name in named_in_warning(old, "could not rebuild: ")] == [
        "index mine_luhn_valid_idx", "index public.one_row_a_product (SQLSTATE 23505)"]
    assert set(named_in_warning(old, "did not check: ")) == {
        "column gtin of table public.products", "column normal of table public.frozen",
        "constraint barcode_check", "constraint frozen_check on table public.frozen",
        "constraint is_gtin on table public.part", "constraint is_gtin on table public.parts",
        "materialized view public.kept_keys", "partition key of table public.parts"}
    assert not re.search(r"\d{8}", "".join(old.connection.notices))
    assert by_index(old, "SELECT id FROM products WHERE NOT checkdigit_valid(code, 'gtin')") == [
        2, 3]
    assert by_index(old, "SELECT code FROM parts WHERE checkdigit_key(code, 'gtin') = "
                         "'01336000291452'") == []
    assert by_index(old, "SELECT n FROM accounts WHERE checkdigit_normalize(n, 'gtin') = "
                         "'036000291452'") == [36000291452]
    old.run("""INSERT INTO accounts VALUES (36000291452)
               ON CONFLICT (checkdigit_normalize(n, 'gtin')) DO NOTHING;
               INSERT INTO accounts VALUES (36000291452)
               ON CONFLICT (n) WHERE checkdigit_valid(n, 'gtin') DO NOTHING""")
    assert by_index(old, "SELECT n FROM accounts WHERE checkdigit_valid(n, 'gtin')") == [
        36000291452]

    assert re.findall(r"(?m)^ +(\d) ", follow(old, "Find")) == ["2", "3"]
    assert "{1,4}" in follow(old, "List the keys")
    old.run("DELETE FROM products WHERE id = 4; REINDEX INDEX one_row_a_product")
    follow(old, "Refresh")
    keys = [(1, "00036000291452"), (2, None), (3, None), (5, "04012345678901")]
    assert old.rows("SELECT id, gtin FROM products ORDER BY id") == keys
    assert old.rows("TABLE kept_keys ORDER BY id") == old.rows("TABLE keys ORDER BY id") == keys


def test_reindex_behind_a_wrapper(old):
    query = "SELECT id FROM products WHERE wrapped(code) = '04012345678901'"
    old.run("ALTER EXTENSION checkdigit UPDATE")
    assert by_index(old, query) == []
    follow(old, "Rebuild")
    assert by_index(old, query) == [5]


def test_dump(old, new_database, tmp_path):
    old.run("DELETE FROM products WHERE id = 4")
    run("pg_dump", "--format", "custom", "--file", tmp_path / "old.dump", old.name)
    copy = Database(dbname=new_database("OWNER owner"))
    psql(changelog("Load"), copy.name, cwd=tmp_path)
    for table in ("parts", "labels", "accounts", "frozen", "(SELECT id, code FROM products) p"):
        assert sorted(copy.rows(f"SELECT * FROM {table}")) == sorted(
            old.rows(f"SELECT * FROM {table}")) != []
    for table in ("parts", "labels"):
        assert copy.error(f"INSERT INTO {table} VALUES ('2018-01-26')").sqlstate == "23514"
    assert copy.one("SELECT extversion FROM pg_extension WHERE extname = 'checkdigit'") != "1.0"

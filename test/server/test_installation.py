"""Who can install it and where, and what survives a dump or an upgrade."""
import os

import pytest

import stored
from database import SERVER, Database, run


def test_an_owner_installs_and_moves_it(owner_role, new_database):
    name = new_database("OWNER owner")
    owner, reader = (Database(dbname=name, user=user) for user in ("owner", "reader"))
    owner.run("""CREATE SCHEMA "Odd name"; CREATE SCHEMA moved;
                 GRANT USAGE ON SCHEMA "Odd name", moved TO PUBLIC;
                 CREATE EXTENSION checkdigit SCHEMA "Odd name";
                 CREATE TABLE t (n text CHECK ("Odd name".luhn_valid(n)))""")
    reader.run("SET search_path = ''")
    query = """SELECT bool_and({0}.checkdigit_valid(example, name) AND status = 'valid')
               FROM {0}.checkdigit_schemes, {0}.checkdigit_diagnose(example, name)"""
    assert reader.one(query.format('"Odd name"'))

    # The objects of a trusted extension belong to the superuser, so only they can move them.
    assert owner.error("ALTER EXTENSION checkdigit SET SCHEMA moved").sqlstate == "42501"
    Database(dbname=name).run("ALTER EXTENSION checkdigit SET SCHEMA moved")
    assert reader.one(query.format("moved"))
    owner.run("INSERT INTO t VALUES ('18')")
    assert owner.error("INSERT INTO t VALUES ('19')").sqlstate == "23514"
    owner.run("DROP EXTENSION checkdigit CASCADE")


def test_dump_and_restore(scratch, new_database, tmp_path):
    stored.fill(scratch)
    copy = Database(dbname=new_database())
    run("pg_dump", "--format", "custom", "--file", tmp_path / "dump", scratch.name)
    run("pg_restore", "--exit-on-error", "--dbname", copy.name, tmp_path / "dump")
    assert stored.contents(copy) == stored.contents(scratch)
    stored.assert_still_guarded(copy)


@pytest.mark.skipif("OLDER_BINDIR" not in os.environ, reason="make test-versions runs this")
def test_pg_upgrade(new_cluster):
    older = os.environ["OLDER_BINDIR"]
    old = new_cluster(env=os.environ | {"PATH": older + ":" + os.environ["PATH"]})
    db = Database(host=str(old))
    db.run("CREATE EXTENSION checkdigit")
    stored.fill(db, "--host", old)
    before, old_version = stored.contents(db), db.connection.server_version
    run(SERVER, "stop", old, env=os.environ | {"STOP_MODE": "fast"})

    new = new_cluster("init")
    run(SERVER, "run", "pg_upgrade", "--old-bindir", older, "--old-datadir", old / "data",
        "--new-datadir", new / "data", "--socketdir", new, cwd=new)
    run(SERVER, "start", new)
    db = Database(host=str(new))
    assert db.connection.server_version > old_version
    assert stored.contents(db) == before
    stored.assert_still_guarded(db)

"""Every test here needs the cluster that test/tools/with-server.sh starts."""
import functools
import gc
import itertools
import os
import random
from pathlib import Path

import pytest

from database import SERVER, Database, lasting_db, new_folder, psql, run
from samples import scheme_names, usual_ones, valid_numbers

# Between them they take each way through the glue: digits, letters, a union and no fixed length.
FEW_SCHEMES = ["card", "iban", "eu_vat", "luhn"]


def pytest_addoption(parser):
    parser.addoption("--glue-only", action="store_true",
                     help="run what can differ between versions of PostgreSQL")
    parser.addoption("--share", type=Path, metavar="FOLDER",
                     help="share the tests with the other workers that are given this empty folder")


def pytest_configure(config):
    config.addinivalue_line("markers", "core_logic: cannot differ between versions of PostgreSQL")
    gc.set_threshold(100_000)  # the tests make many tuples, and few cycles
    os.environ["PGOPTIONS"] = "-c jit=off"  # no query here is long enough to repay it
    if config.getoption("share"):
        move_to_own_cluster(config)


def move_to_own_cluster(config):
    """Roles, locks and the log belong to a whole cluster, so parallel workers cannot share one."""
    folder = new_folder()
    run(SERVER, "start", folder)
    config.add_cleanup(lambda: run(SERVER, "stop", folder))
    os.environ["PGHOST"] = str(folder)
    Database().run("CREATE EXTENSION checkdigit")


def pytest_generate_tests(metafunc):
    if "scheme" in metafunc.fixturenames:
        glue_only = metafunc.config.getoption("glue_only")
        metafunc.parametrize("scheme", FEW_SCHEMES if glue_only else scheme_names(lasting_db()))


def pytest_collection_modifyitems(config, items):
    if config.getoption("glue_only"):
        items[:] = [item for item in items if not item.get_closest_marker("core_logic")]


def lot_of(item):
    """A worker takes a file or a scheme at a time. Schemes are short, so they fill up the end."""
    if "scheme" in item.fixturenames:
        return "scheme-" + item.callspec.params["scheme"]
    return "file-" + item.path.stem


def pytest_runtestloop(session):
    """Far cheaper than pytest-xdist, whose messages cost more than most of these tests."""
    folder = session.config.getoption("share")
    if not folder or session.testsfailed:
        return None
    for lot, members in itertools.groupby(sorted(session.items, key=lot_of), lot_of):
        try:
            (folder / lot).mkdir()
        except FileExistsError:
            continue
        items = list(members)
        for item, following in zip(items, [*items[1:], session]):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
    return True


@pytest.fixture
def db(request):
    """A new backend, but for the many small tests of each scheme and of each row of a table."""
    if {"scheme", "row"} & set(request.fixturenames):
        yield lasting_db()
        lasting_db().run("DISCARD ALL")
    else:
        database = Database()
        yield database
        database.close()


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)


@functools.cache
def walked(scheme, count):
    return valid_numbers(lasting_db(), scheme, count, random.Random(scheme))


@pytest.fixture
def numbers(scheme):
    return list(walked(scheme, 100))


@pytest.fixture
def usual(scheme):
    found = usual_ones(scheme, walked(scheme, 400 if scheme == "card" else 100))
    assert len(found) >= 50
    return found


@pytest.fixture
def owner_role():
    """List it before new_database, so that the role outlives its databases."""
    lasting_db().run("CREATE ROLE owner LOGIN; CREATE ROLE reader LOGIN")
    yield
    lasting_db().run("DROP ROLE owner, reader")


@pytest.fixture
def new_database():
    """Makes databases, empty by default, and drops them afterwards."""
    db, names = lasting_db(), []
    strategy = "STRATEGY file_copy" if db.connection.server_version >= 150000 else ""

    def create(options="", template="template0"):
        names.append(f"scratch_{os.getpid()}_{len(names)}")
        db.run(f"CREATE DATABASE {names[-1]} TEMPLATE {template} {strategy} {options}")
        return names[-1]

    yield create
    for name in names:
        db.run(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def with_extension():
    """The name of a template."""
    lasting_db().run("CREATE DATABASE with_extension TEMPLATE template0")
    psql("CREATE EXTENSION checkdigit", "with_extension")
    yield "with_extension"
    lasting_db().run("DROP DATABASE with_extension")


@pytest.fixture
def scratch(new_database, with_extension):
    """A connection to a database of the test's own, with the extension."""
    database = Database(dbname=new_database(template=with_extension))
    yield database
    database.close()


@pytest.fixture
def new_cluster():
    """Makes more clusters beside the first, which is removed with them."""
    folders = []

    def create(action="start", **options):
        folders.append(new_folder())
        run(SERVER, action, folders[-1], **options)
        return folders[-1]

    yield create
    for folder in folders:
        run(SERVER, "stop", folder)

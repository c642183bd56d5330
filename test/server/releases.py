"""Databases filled by the libraries of earlier releases. Name this module in pytest_plugins."""
import fcntl
import os

import pytest

from cases import PROJECT
from database import Database, run, shared_folder

COMMITS = {"1.0": "7715769", "2.0": "e35d0c9"}
TODAYS_LIBRARY = "$libdir/checkdigit"


def build(release, folder):
    folder.mkdir(exist_ok=True)
    run("sh", "-c", f'git archive {COMMITS[release]} | tar -x -C "$0"', folder, cwd=PROJECT)
    quickly = "-O0 -pipe -Dalways_inline=unused"
    run("make", "--jobs", os.cpu_count(), "CC=gcc", "EXTRA_CFLAGS=",
        f"CFLAGS={quickly} -fno-strict-aliasing -fwrapv", cwd=folder,
        env={name: value for name, value in os.environ.items() if not name.startswith("MAKE")})
    run("chmod", "-R", "a+rX", folder)


def source_of(release):
    """With its library, which the first worker to ask builds for all."""
    if not (PROJECT / ".git").exists():
        pytest.skip("earlier releases are built from the git history")
    folder = shared_folder() / f"release-{release}"
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "checkdigit.so").exists():
            build(release, folder)
    return folder


def library_of(release):
    return str(source_of(release) / "checkdigit")


def swap_library(name, present, wanted):
    superuser = Database(dbname=name)
    superuser.run("UPDATE pg_proc SET probin = %s WHERE probin = %s", wanted, present)
    superuser.close()


@pytest.fixture(params=COMMITS)
def release(request):
    return request.param


@pytest.fixture
def released_source(release):
    return source_of(release)


@pytest.fixture
def made_by(owner_role, new_database):
    """made_by(release, fill) calls fill with the owner's connection, under that release's library.

    It gives the owner's next connection: today's library is installed, but not yet its update.
    """
    def make(release, fill):
        name = new_database("OWNER owner")
        Database(dbname=name, user="owner").run("CREATE EXTENSION checkdigit VERSION %s", release)
        swap_library(name, TODAYS_LIBRARY, library_of(release))
        owner = Database(dbname=name, user="owner")
        fill(owner)
        owner.close()
        swap_library(name, library_of(release), TODAYS_LIBRARY)
        return Database(dbname=name, user="owner")

    return make

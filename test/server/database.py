"""Connections to the cluster that the environment names, and programs run against it."""
import functools
import json
import os
import subprocess
import tempfile
from pathlib import Path

import psycopg2

from cases import PROJECT

SERVER = PROJECT / "test/tools/server.sh"


class Database:
    def __init__(self, **parameters):
        assert "THROWAWAY_CLUSTER" in os.environ, "run this through make, not on a real server"
        self.connection = psycopg2.connect(**{"client_encoding": "UTF8"} | parameters)
        self.connection.autocommit = True
        self.name = self.connection.info.dbname

    def rows(self, query, *arguments):
        with self.connection.cursor() as cursor:
            cursor.execute(query, arguments or None)
            return cursor.fetchall() if cursor.description else None

    run = rows

    def column(self, query, *arguments):
        return [row[0] for row in self.rows(query, *arguments)]

    def one(self, query, *arguments):
        [value] = self.column(query, *arguments)
        return value

    def map(self, expression, values, scheme=None):
        """The expression for each value v, with the scheme as s."""
        return self.column(f"""SELECT {expression}
                               FROM json_array_elements_text(%s) WITH ORDINALITY u(v, i),
                               CAST(%s AS text) s ORDER BY i""",
                           json.dumps(list(values), ensure_ascii=False), scheme)

    def error(self, query, *arguments):
        """The diagnostics of a query that must fail."""
        try:
            self.rows(query, *arguments)
        except psycopg2.Error as error:
            return error.diag
        raise AssertionError(f"no error from {query}")

    def memory_kb(self, field="RssAnon"):
        with open(f"/proc/{self.connection.get_backend_pid()}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith(field + ":"))

    def close(self):
        self.connection.close()


@functools.cache
def lasting_db():
    return Database()


def cpu_seconds(pid):
    with open(f"/proc/{pid}/stat") as stat:
        fields = stat.read().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def shared_folder():
    """Holds every cluster. The servers can read it, and with-server.sh removes it."""
    return Path(os.environ["PGHOST"]).parent


def new_folder():
    return Path(tempfile.mkdtemp(dir=shared_folder()))


def run(*command, **options):
    """The output of a program that must succeed."""
    done = subprocess.run([str(word) for word in command], text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def psql(script, *arguments, **options):
    return run("psql", "--no-psqlrc", "--quiet", "--set", "ON_ERROR_STOP=on", *arguments,
               input=script, **options)

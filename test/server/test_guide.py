"""docs/cleaning.md, run as a reader would on 50,000 dirty rows."""
import csv
import re
import threading

import pytest

from damage import GAPS, LOSSES, SLIPS, SPELLINGS, WRAPPINGS
from database import Database, psql
from manual import examples, inline_example
from samples import usual_ones, valid_numbers

PAGE = "docs/cleaning.md"


class Reader:
    """Goes through the guide with their own table, column and scheme."""

    def __init__(self, db, folder, table="customers", column="card", scheme="card"):
        self.db, self.folder, self.table, self.column, self.scheme = (
            db, folder, table, column, scheme)
        self.steps = [self.adapted(sql) for sql, _ in examples(PAGE)]

    def adapted(self, sql):
        names = {"'card'": f"'{self.scheme}'", "card": self.column, "customers": self.table}
        return re.sub(r"'card'|card(?!i)|customers", lambda match: names[match[0]], sql)

    def save_csv(self, count, rng):
        """Returns each row's true number. One in a hundred repeats another's."""
        distinct = sorted(set(usual_ones(self.scheme, valid_numbers(
            self.db, self.scheme, 4 * count, rng, steps=6))))
        rng.shuffle(distinct)
        truths = {key: distinct[(key - (key % 100 == 0)) % len(distinct)] for key in range(count)}
        kinds = [*(SPELLINGS | WRAPPINGS | GAPS | SLIPS | LOSSES).values(),
                 lambda n, rng: n, lambda n, rng: "", lambda n, rng: "?" * len(n),
                 lambda n, rng: "N/A'; --"]
        with open(self.folder / f"{self.table}.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("id", self.column), *(
                (key, rng.choice(kinds)(truth, rng)) for key, truth in truths.items())])
        return truths

    def paste_before(self, beginning=None):
        output = ""
        while self.steps and not (beginning and self.steps[0].startswith(beginning)):
            output += psql(self.steps.pop(0), self.db.name, cwd=self.folder)
        return output

    def values(self):
        return dict(self.db.rows(f"SELECT id, {self.column} FROM {self.table}"))

    def keys_in(self, state):
        return self.db.column("SELECT key FROM cleanup.plan WHERE state = %s ORDER BY key", state)


def when_blocked(db, action):
    """Runs the action in a thread, once some backend waits for a row lock."""
    def watch():
        watcher = Database()
        for _ in range(3000):
            if watcher.one("SELECT count(*) FROM pg_locks WHERE NOT granted"):
                return action()
            watcher.run("SELECT pg_sleep(0.01)")

    thread = threading.Thread(target=watch)
    thread.start()
    return thread


def interrupt_edit_resume_and_undo(reader):
    db, other = reader.db, Database(dbname=reader.db.name)
    original = reader.values()
    planned = reader.keys_in("planned")
    edited = planned[2500]
    other.run("BEGIN; UPDATE customers SET card = '5105 1051 0510 5100' WHERE id = %s", edited)

    watcher = when_blocked(db, db.connection.cancel)
    assert db.error("CALL cleanup.apply()").sqlstate == "57014"
    watcher.join()
    assert reader.keys_in("done") == planned[:2000]
    assert db.error("CALL cleanup.apply()").sqlstate == "55P03"  # lock_timeout

    watcher = when_blocked(db, lambda: other.run("COMMIT"))
    db.run("CALL cleanup.apply()")
    watcher.join()
    assert db.connection.notices[-1] == "NOTICE:  {0} of {0} rows\n".format(len(planned) - 2000)
    assert reader.keys_in("changed") == [edited] and reader.keys_in("planned") == []

    db.run(inline_example(PAGE, "CALL cleanup.apply(undo"))
    assert reader.values() == original | {edited: "5105 1051 0510 5100"}
    return edited


@pytest.mark.parametrize("names, count", [((), 50_000), (("shelf", "code", "isbn"), 4000)])
def test_from_csv_to_constraint(scratch, tmp_path, rng, names, count):
    reader = Reader(scratch, tmp_path, *names)
    truths = reader.save_csv(count, rng)
    reader.paste_before("CALL cleanup.apply()")
    assert not scratch.one("SELECT has_schema_privilege('pg_monitor', 'cleanup', 'USAGE')")
    if not names:
        truths[interrupt_edit_resume_and_undo(reader)] = "5105105105105100"
    original = reader.values()
    assert len(original) == count

    assert "NOTICE:  1000 of" in reader.paste_before("UPDATE cleanup.plan p SET new = match")
    known = reader.keys_in("review")[::2]
    scratch.run("INSERT INTO cleanup.reference SELECT * FROM unnest(%s, %s)",
                known, [truths[key] for key in known])
    reader.paste_before()

    final = reader.values()
    set_aside = dict(scratch.rows(f"SELECT key, old FROM quarantine.{reader.table}"))
    as_typed = dict(zip(original, scratch.map("checkdigit_clean(v, s)", original.values(),
                                              reader.scheme)))
    for key, value in final.items():
        if value is None:
            assert set_aside.get(key) == original[key]
        else:  # a slip that gives another valid number is beyond any check
            assert value in (truths[key], as_typed[key]) and key not in set_aside
    assert sum(final[key] == truths[key] for key in final) > count / 2
    assert sum(final[key] == truths[key] for key in known) > len(known) / 3
    assert scratch.one(f"SELECT count(*) FROM quarantine.{reader.table} WHERE state = 'duplicate'")
    assert scratch.rows("""SELECT bool_and(convalidated), bool_and(indisvalid), count(*)
                           FROM pg_constraint JOIN pg_index ON indrelid = conrelid
                           WHERE contype = 'c' AND indexprs IS NOT NULL""") == [(True, True, 1)]
    assert scratch.one("SELECT to_regnamespace('cleanup')") is None


def test_children_change_in_the_same_batch(scratch, tmp_path):
    (tmp_path / "customers.csv").write_text("id,card\n1,4111 1111 1111 1111\n")
    reader = Reader(scratch, tmp_path)
    reader.paste_before("CREATE PROCEDURE cleanup.apply")
    scratch.run("""ALTER TABLE customers ADD UNIQUE (card);
                   CREATE TABLE orders (card text REFERENCES customers (card));
                   INSERT INTO orders SELECT card FROM customers""")
    end_of_written = "RETURNING batch.*\n        )"
    reader.steps[0] = reader.steps[0].replace(
        end_of_written, end_of_written + inline_example(PAGE, ", children AS"))
    reader.paste_before()
    assert scratch.column("SELECT card FROM orders") == ["4111111111111111"]

"""The scans: each function, scheme and way in, as a multiple of the floor."""
import json
import random
import re
from typing import Callable, NamedTuple, Optional

from samples import mistyped, replaced, samples, scheme_names
from timing import Figure, best_in_turns

ROWS = 1_000_000
DISTINCT = 10_000
FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
MIXED_SCHEMES = "card iban isbn gtin isin vin mynumber br_cpf de_vat gb_nhs".split()
MEMBER = "shape MBn{7}<[0-9X]>; check weights 8 7 6 5 4 3 2 over 3-9 mod 11 gives 0X987654321"
PROSE = """the customer called about an order and asked for a refund because delivery was
    late, so we
           agreed to send another parcel. Please check invoice, payment and account
               details""".split()
SCHEME_GOALS = {"card": 1.15, "gtin": 1.15, "isbn": 1.15, "mynumber": 1.15, "iban": 1.5,
                "eu_vat": 2.2, "vatin": 2.2, "iban_national": 2.2}


class Scan(NamedTuple):
    work: str
    condition: str
    goal: Optional[float]
    rows: int = ROWS
    joined: str = ""


class Peer(NamedTuple):
    """Compared with the first scan of its table."""
    name: str
    condition: str
    goal: float
    rows: int


class Table(NamedTuple):
    group: str
    values: Callable[[], list]
    scans: list
    peers: list = []
    cast: str = "text"


class Values:
    def __init__(self, db, seed):
        self.db = db
        self.rng = random.Random(seed)

    def valid(self, scheme, length=None):
        """Numbers of all the scheme's layouts in equal shares, or of one length."""
        if self.db.one("SELECT category FROM checkdigit_schemes WHERE name = %s",
                       scheme) == "algorithm":
            width = 2 if scheme == "iso7064_97_10" else 1
            payloads = [self.digits(16 - width) for _ in range(DISTINCT)]
            return self.db.map("checkdigit_generate(v, s)", payloads, scheme)
        found = [n for n in samples(self.db, scheme, DISTINCT, self.rng)
                 if length in (None, len(n))]
        return self.rng.choices(found, k=DISTINCT)

    def digits(self, count):
        return "".join(self.rng.choices("0123456789", k=count))

    def spoil_half(self, numbers):
        return [mistyped(n, self.rng) if self.rng.random() < 0.5 else n for n in numbers]

    def mixed(self, scheme, length=None):
        return self.spoil_half(self.valid(scheme, length))

    def invalid(self, scheme, length=None):
        return [mistyped(n, self.rng) for n in self.valid(scheme, length)]

    def blanked(self, scheme, length=None, blanks=1):
        numbers = self.valid(scheme, length)
        for i, number in enumerate(numbers):
            for index in self.rng.sample(range(len(number)), blanks):
                numbers[i] = replaced(numbers[i], index, "?")
        return numbers

    def payloads(self, scheme, length=None):
        return [n[:2] + n[4:] if scheme == "iban" else n[:-1] for n in self.valid(scheme, length)]

    def in_fours(self, scheme, separator, length=None):
        return [separator.join(re.findall(".{1,4}", n)) for n in self.mixed(scheme, length)]


def call(verb, scheme, goal, how="", rows=ROWS):
    expression = f"checkdigit_{verb}(n, '{scheme}')"
    condition = {"valid": expression, "is_canonical": expression,
                 "diagnose": f"({expression}).status IS NOT NULL"}
    return Scan(f"{verb}, {scheme}{how}", condition.get(verb, expression + " IS NOT NULL"), goal,
                rows)


def solver_tables(values):
    for scheme, length in (("luhn", 16), ("mynumber", 12)):
        yield Table("Solvers", lambda n=length: [values.digits(n) for _ in range(DISTINCT)],
                    [Scan(f"{scheme}_valid, {length} random digits", f"{scheme}_valid(n)", 1.05)])
        yield Table("Solvers", lambda scheme=scheme: values.mixed(scheme),
                    [Scan(f"{scheme}_valid, half of them valid", f"{scheme}_valid(n)", 1.05)])
    yield Table("Solvers", lambda: values.blanked("luhn"),
                [Scan("luhn_fill, 16 digits", "luhn_fill(n) IS NOT NULL", 1.15)],
                [Peer("PL/pgSQL", "plpgsql_luhn_fill(n) IS NOT NULL", 300, 10_000)])
    yield Table("Solvers", lambda: values.blanked("mynumber"),
                [Scan("mynumber_fill", "mynumber_fill(n) IS NOT NULL", 1.4)])


def scheme_tables(values):
    peers = {"card": [Peer("python-stdnum", "stdnum('luhn', n)", 50, 50_000)],
             "iban": [Peer("python-stdnum", "stdnum('iban', n, false)", 200, 20_000)],
             "iban_national": [Peer("python-stdnum", "stdnum('iban', n, true)", 100, 20_000)],
             **{name: [Peer("python-stdnum", f"stdnum('{module}', n)", 100, 20_000)]
                for name, module in (("eu_vat", "eu.vat"), ("vatin", "vatin"))}}
    for scheme in scheme_names(values.db):
        goal = SCHEME_GOALS.get(scheme, 1.7)
        yield Table("Schemes", lambda scheme=scheme: values.mixed(scheme),
                    [call("valid", scheme, goal)],
                    peers.get(scheme, []))
    yield Table("Schemes", lambda: values.spoil_half(samples(values.db, MEMBER, DISTINCT,
                                                             values.rng)),
                [Scan("valid, a user's weighted scheme", f"checkdigit_valid(n, '{MEMBER}')", 1.6)])
    yield Table("Schemes", lambda: values.mixed("card", 16),
                [call(verb, "card", 1.15, ", 16 digits") for verb in ("valid", "is_canonical")])
    yield Table("Schemes", lambda: values.mixed("gtin", 13),
                [call("valid", "gtin", 1.15, ", 13 digits")],
                [Peer("contrib/isn", "is_valid(n::ean13)", 2, ROWS)])


def way_in_tables(values):
    def table(how, goal, make, scheme="card", cast="text"):
        return Table("Ways in", make, [call("valid", scheme, goal, how)], cast=cast)

    def integers():
        return [n for n in values.mixed("card", 16) if n[0] != "0"]

    yield table(" with spaces", 1.8, lambda: values.in_fours("card", " ", 16))
    yield table(" with hyphens", 1.8, lambda: values.in_fours("card", "-", 16))
    yield table(" with spaces", 1.8, lambda: values.in_fours("iban", " "), "iban")
    yield table(" in full width", 3,
                lambda: [n.translate(FULL_WIDTH) for n in values.mixed("mynumber")], "mynumber")
    yield Table("Ways in", lambda: values.valid("card", 16), cast="bigint", scans=[
        call(verb, "card", None, " as bigint") for verb in ("require", "key", "format")])
    yield Table("Ways in", lambda: values.payloads("card", 16), cast="bigint", scans=[
        call(verb, "card", None, " as bigint") for verb in ("compute", "generate")])
    yield table(" as bigint", 1.4, integers, cast="bigint")
    yield Table("Ways in", integers, cast="numeric", scans=[
        call("valid", "card", 3, " as numeric"),
        Scan("luhn_valid as numeric", "luhn_valid(n)", 3)])
    yield Table("Ways in", lambda: values.valid("mynumber"), cast="numeric", scans=[
        Scan("mynumber_valid as numeric", "mynumber_valid(n)", 3),
        call("normalize", "mynumber", 3, " as numeric"),
        call("diagnose", "mynumber", None, " as numeric")])
    yield Table("Ways in", lambda: [(n, s) for s in MIXED_SCHEMES for n in values.mixed(s)],
                [Scan("valid, 10 schemes from a column", "checkdigit_valid(n, scheme)", 2.2)])


def verb_tables(values, scheme, length):
    def table(make, *scans):
        return Table("Verbs", lambda: make(scheme, length), list(scans))

    yield table(values.valid,
                *(call(verb, scheme, 1.6)
                  for verb in ("require", "normalize", "key", "clean", "format")),
                call("diagnose", scheme, 4, ", valid"),
                Scan(f"diagnose in FROM, {scheme}, valid", "status IS NOT NULL", None,
                     joined=f", checkdigit_diagnose(n, '{scheme}')"))
    yield table(values.payloads, call("compute", scheme, 1.6), call("generate", scheme, 1.6))
    yield table(values.blanked, call("fill", scheme, 4, ", one blank"))
    yield table(lambda scheme, length: values.in_fours(scheme, " ", length),
                call("clean", scheme, None, " with spaces"))
    yield Table("Verbs", lambda: values.valid(scheme, length), [
        Scan(f"sample, {scheme}", f"checkdigit_sample(hashtext(n), '{scheme}') IS NOT NULL", None)])
    yield table(values.invalid, call("diagnose", scheme, 8, ", invalid"),
                call("suggestions", scheme, 100 if scheme == "card" else None, rows=10_000))


def text_tables(values):
    def note():
        rng = values.rng
        words = [rng.choice(PROSE) for _ in range(32)]
        for number in rng.sample([values.digits(6),
                                  f"2026-0{rng.randint(1, 9)}-1{values.digits(1)}",
                                  f"{values.digits(2)}.{values.digits(2)}", "10:45",
                                  f"555-{values.digits(4)}"], rng.randint(0, 3)):
            words.insert(rng.randrange(len(words)), number)
        if rng.random() < 0.01:
            words.insert(rng.randrange(len(words)), rng.choice(cards))
        return " ".join(words)

    def notes():
        cards[:] = [" ".join(re.findall("....", n)) for n in values.valid("card", 16)]
        return [note() for _ in range(DISTINCT)]

    cards = []
    yield Table("Text", notes, [
        Scan("find, card, notes of 200 bytes", "cardinality(checkdigit_find(n, 'card')) > 0", 3),
        Scan("redact, card, notes of 200 bytes", "checkdigit_redact(n, 'card') IS NULL", 3),
        Scan("find, iban, notes of 200 bytes", "cardinality(checkdigit_find(n, 'iban')) > 0",
             None)],
        [Peer("a regular expression", r"n ~ '\d([ -]?\d){12,18}'", 3, 200_000)])
    yield Table("Text", lambda: [json.dumps({"id": 7, "note": n}) for n in notes()], cast="jsonb",
                scans=[
        Scan("find, card, jsonb", "cardinality(checkdigit_find(n, 'card')) > 0", None),
        Scan("redact, card, jsonb", "checkdigit_redact(n, 'card') IS NULL", None)])


def all_tables(values):
    yield from text_tables(values)
    yield from solver_tables(values)
    yield from scheme_tables(values)
    yield from way_in_tables(values)
    yield from verb_tables(values, "card", 16)
    yield from verb_tables(values, "iban", None)
    yield Table("Verbs", lambda: values.blanked("card", 16, blanks=4),
                [call("completions", "card", 2500, ", four blanks", rows=1000)])


def load(db, values, cast="text"):
    """Fills `texts` with rows drawn from the values, and `scanned` with them as `cast`."""
    numbers, schemes = zip(*(v if isinstance(v, tuple) else (v, None) for v in values))
    db.run("DROP TABLE IF EXISTS texts, scanned CASCADE")
    db.run("""CREATE UNLOGGED TABLE scanned AS SELECT n, scheme
              FROM unnest(%s::text[], %s::text[]) v(n, scheme), generate_series(1, %s)
              ORDER BY random() LIMIT %s""",
           list(numbers), list(schemes), ROWS // len(numbers) + 1, ROWS)
    if cast != "text":
        db.run("ALTER TABLE scanned RENAME TO texts")
        db.run(f"CREATE UNLOGGED TABLE scanned AS SELECT n::{cast} FROM texts")
    db.run("VACUUM FREEZE")
    return "scanned" if cast == "text" else "texts"


def counter(db, condition, rows=ROWS, joined="", table="scanned"):
    source = table if rows == ROWS else f"(SELECT * FROM {table} LIMIT {rows}) part"
    return lambda: db.run(f"SELECT count(*) FROM {source}{joined} WHERE {condition}")


def measure_scans(db, values, wanted):
    for table in all_tables(values):
        if not any(wanted(scan.work) for scan in table.scans):
            continue
        texts = load(db, table.values(), table.cast)
        floor, *times = best_in_turns(
            counter(db, "octet_length(n) > 0", table=texts),
            *(counter(db, scan.condition, scan.rows, scan.joined) for scan in table.scans),
            *(counter(db, peer.condition, peer.rows) for peer in table.peers))
        ratios = [time / job.rows / (floor / ROWS)
                  for time, job in zip(times, table.scans + table.peers)]
        for scan, ratio in zip(table.scans, ratios):
            yield Figure(table.group, scan.work, ratio, goal=scan.goal,
                         note=f"floor {floor / ROWS * 1e9:.0f} ns")
        for peer, ratio in zip(table.peers, ratios[len(table.scans):]):
            yield Figure("Peers", table.scans[0].work, ratio / ratios[0], peer.name, peer.goal,
                         is_speedup=True, note=f"the peer is {ratio:.3g} × floor")

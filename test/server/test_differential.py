"""Each scheme against its oracle, in both directions."""
import itertools
import random
import re

import pytest

from database import lasting_db
from oracles import DIFFERENCES, difference_for, expected_verdict, oracle
from samples import mistyped, replaced, samples, seeds, valid_numbers
from shapes import ALPHABETS, SHAPES, draw_parts


def drawn(scheme):
    """Random payloads, each with all its candidates for check characters."""
    rng = random.Random(scheme)
    shapes = itertools.islice(itertools.cycle(SHAPES[scheme]), 280)
    return [draw_parts(shape, rng) for shape in shapes]


RARE_CASES = {"gb_vat": ["GD000"], "nl_btw": ["415210200B99"], "loinc": ["114916"],
              "vn_mst": ["001203004567"], "no_kontonr": ["28650030007"],
              "se_personnummer": ["3811101017"], "it_codicefiscale": ["MBYATDU1TUSUR03C"]}


def neighbours(scheme):
    """Numbers that were damaged, and then tried with each character in each place."""
    db, rng = lasting_db(), random.Random(scheme)
    numbers = [*seeds(db, scheme), *samples(db, scheme, 30, rng)]
    bases = numbers + [mistyped(mistyped(n, rng), rng) for n in numbers]
    bases += [replaced(n, rng.randrange(len(n)), rng.choice(["", "0", "00", "9", "A", "0229"]))
              for n in numbers]
    bases += [n[:i] + part + n[i + len(part):] for n in numbers[:12] for i in range(5)
              for part in ("000229", "290200")]
    return [replaced(base, i, c) for base in bases
            for i in {len(base) - 1, len(base) - 2, *rng.choices(range(len(base)), k=4)}
            for c in ALPHABETS["n" if base[i].isdigit() else "a"]]


def candidates(scheme):
    values = neighbours(scheme) if scheme not in SHAPES else [
        before + check + after for before, checks, after in drawn(scheme) for check in checks]
    values += ["0" * length for length in range(1, 21)] + RARE_CASES.get(scheme, [])
    return list(dict.fromkeys(values))


def assert_agreement(db, scheme, values):
    ours = db.map("checkdigit_is_canonical(v, s)", values, scheme)
    assert [(value, verdict) for value, verdict in zip(values, ours)
            if verdict != expected_verdict(scheme, value)] == []
    return [value for value, verdict in zip(values, ours) if verdict]


def test_random_strings_and_mutations(db, rng, scheme):
    valid = assert_agreement(db, scheme, candidates(scheme))
    assert len(valid) >= 30
    alphabet = ALPHABETS["c"] + "X*" * 4
    mutants = [mutant for number in valid for mutant in (
        mistyped(number, rng), mistyped(number, rng),
        replaced(number, rng.randrange(len(number)), rng.choice(alphabet)))]
    assert_agreement(db, scheme, mutants)


def test_the_oracle_accepts_our_numbers(db, rng, scheme):
    numbers = valid_numbers(db, scheme, 200, rng)
    assert assert_agreement(db, scheme, numbers) == numbers


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.core_logic
def test_generate_and_compute(db, name):
    scheme = name
    for before, checks, after in drawn(scheme)[:100]:
        right = [check for check in checks if expected_verdict(scheme, before + check + after)]
        query = "SELECT checkdigit_generate(v, s), checkdigit_compute(v, s) FROM (" \
                "VALUES (%s, %s)) t(v, s)"
        if right and before + after:
            [(number, check)] = db.rows(query, before + after, scheme)
            assert check in right and number == before + check + after
        else:
            assert db.error(query, before + after, scheme).sqlstate == "22P02"


@pytest.mark.parametrize("difference", DIFFERENCES, ids=lambda d: re.sub(r"\W+", "-", d.reason))
@pytest.mark.core_logic
def test_no_listed_difference_is_stale(difference):
    for name in difference.schemes:
        assert any(difference_for(name, value) is difference
                   and oracle(name, value) != difference.verdict(value)
                   for value in candidates(name)), name

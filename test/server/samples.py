"""Valid numbers for any scheme, made without knowing its rules."""
import re
import string

from stdnum import luhn
from stdnum.lv import pvn

from cases import read_cases

FROZEN = read_cases("frozen.tsv")

# A scheme that a user might define.
MEMBER = "shape MBn{7}<[0-9X]>; check weights 8 7 6 5 4 3 2 over 3-9 mod 11 gives 0X987654321"


def scheme_names(db):
    return db.column("SELECT name FROM checkdigit_schemes")


def example_of(db, scheme):
    return db.one("SELECT example FROM checkdigit_schemes WHERE name = %s", scheme)


def is_bare_algorithm(db, scheme):
    return db.one("SELECT category = 'algorithm' FROM checkdigit_schemes WHERE name = %s", scheme)


USUAL_CARDS = {
    "4": (13, 16, 19), "1|34|37": (15,), "30|36|38|39": (14, 16),
    r"5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720|8600|9682|9792|9860": (16,),
    r"310[0-2]|311[2-9]|3120|315[89]|333[7-9]|334": (16,), "9704": (16, 19),
    r"220[0-4]|352[89]|35[3-8]|50|5[6-9]|6|81|82": (16, 17, 18, 19),
}


def is_usual(scheme, n):
    """Beside cards, only numbers that pass no check are unusual."""
    if scheme == "card":
        return any(len(n) in lengths and re.match(start, n)
                   for start, lengths in USUAL_CARDS.items())
    if scheme in ("eu_vat", "vatin"):
        return is_usual({"LV": "lv_pvn", "VN": "vn_mst"}.get(n[:2]), n[2:])
    if scheme == "lv_pvn" and re.match("3[2-9]", n):
        return pvn.calc_check_digit_pers(n[:-1]) == n[-1]
    return luhn.is_valid(n) if scheme == "loinc" else scheme != "vn_mst" or len(n) != 12


def usual_ones(scheme, numbers):
    return [n for n in numbers if is_usual(scheme, n)]


def seeds(db, scheme):
    """The example and the frozen numbers."""
    frozen = {row["normal"] for row in FROZEN if row["scheme"] == scheme and row["normal"]}
    return sorted(frozen | {example_of(db, scheme)})


def samples(db, scheme, count, rng):
    return db.column("SELECT checkdigit_sample(%s + i, %s) FROM generate_series(1, %s) i",
                     rng.randrange(2**60), scheme, count)


def replaced(number, index, character):
    return number[:index] + character + number[index + 1:]


def swapped(number, index):
    """With the next character, if there is one."""
    return number[:index] + number[index:index + 2][::-1] + number[index + 2:] if index >= 0 else ""


def mistyped(number, rng):
    """One digit for another or one letter for another, so that the shape mostly stays."""
    index = rng.randrange(len(number))
    kind = string.digits if number[index].isdigit() else string.ascii_uppercase
    return replaced(number, index, rng.choice(kind.replace(number[index], "")))


def valid_numbers(db, scheme, count, rng, starts=None, steps=12):
    """A random walk: each step changes two characters and lets the extension fill a third."""
    starts = starts or seeds(db, scheme) + samples(db, scheme, count // 2, rng)
    numbers = [starts[i % len(starts)] for i in range(count)]
    for _ in range(steps):
        blanked = [replaced(mistyped(mistyped(n, rng), rng), rng.randrange(len(n)), "?")
                   for n in numbers]
        fillings = db.map("checkdigit_completions(v, s)", blanked, scheme)
        numbers = [rng.choice(found) if found else n for n, found in zip(numbers, fillings)]
    return numbers


def zero_led(db, scheme, numbers):
    """Valid numbers with one leading zero, whose loss gives a length that the scheme lacks."""
    blanked = ["0" + replaced(n, i, "?")[1:] for n in numbers for i in {1, len(n) // 2, len(n) - 1}]
    found = [n for fillings in db.map("checkdigit_completions(v, s)", blanked, scheme)
             for n in fillings if re.match("0[^0]", n)]
    statuses = db.map("(checkdigit_diagnose(substr(v, 2), s)).status", found, scheme)
    return [n for n, status in zip(found, statuses) if status == "bad_length"]

"""Finding and redacting numbers in text and jsonb."""
import json
import re
import uuid

import pytest

from cases import read_cases
from database import Database
from migration import MASTERCARD, VISA
from samples import MEMBER, is_bare_algorithm, samples
from second_opinions import passes_luhn

FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("0"), ord("9") + 1)}


@pytest.mark.parametrize("row", read_cases("in-text.tsv"), ids=lambda row: row["why"])
def test_cases(db, row):
    assert db.one("SELECT checkdigit_find(%s, %s)", row["text"],
                  row["scheme"]) == row["found"].split()


def digits(rng, count):
    return "".join(rng.choices("0123456789", k=count))


def with_luhn(payload):
    return next(payload + check for check in "0123456789" if passes_luhn(payload + check))


def written_card(rng):
    prefix, groups = rng.choice([("4", [4] * 4), ("55", [4] * 4), ("2221", [4] * 4),
                                 ("6011", [4] * 4), ("37", [4, 6, 5]), ("34", [4, 4, 4, 3]),
                                 ("36", [4, 6, 4])])
    card = with_luhn(prefix + digits(rng, sum(groups) - 1 - len(prefix)))
    parts = [card[sum(groups[:i]):sum(groups[:i + 1])] for i in range(len(groups))]
    text = rng.choice(["", "", " ", " ", "-", ".", " - ", "\u00a0", "\u2013"]).join(parts)
    return card, text.translate(FULL_WIDTH) if rng.random() < 0.05 else text


def innocent(rng):
    """Where it can, each passes Luhn."""
    card = written_card(rng)[0]
    return rng.choice([
        with_luhn("17" + digits(rng, 10)), with_luhn("35" + digits(rng, 12)),
        f"20{digits(rng, 2)}-01-15 10:{digits(rng, 2)}:59.{digits(rng, 6)}",
        str(uuid.UUID(int=rng.getrandbits(128))), str(uuid.UUID(card.ljust(32, "1"))),
        f"{rng.getrandbits(160):040x}", f"9f{card}c{rng.getrandbits(40):x}",
        f"{rng.randrange(100)}.{card}", f"{card}.5{digits(rng, 1)}",
        "+" + with_luhn("49" + digits(rng, 10)), f"+44 20 {digits(rng, 4)} {digits(rng, 4)}",
        f"(212) 555-{digits(rng, 4)}", "94" + card + digits(rng, 6), f"1Z999AA1{digits(rng, 10)}",
        " ".join(re.findall(".{1,4}", ("9400" + card).ljust(22, "7"))),
        " ".join(re.findall(".{1,4}", ("DE89" + card).ljust(22, "7")))])


@pytest.mark.core_logic
def test_notes_with_known_truth(db, rng):
    notes, truths = [], []
    for _ in range(20_000):
        parts, cards = [], []
        for _ in range(rng.randint(1, 5)):
            parts.append(rng.choice(["paid with", "ref:", "see,", "and\n", "Zahlung",
                                     "\u756a\u53f7"]))
            if rng.random() < 0.5:
                parts.append(innocent(rng))
                continue
            parts += rng.choice([[], [], ["2"], ["12/29"], ["3x"]])
            for _ in range(rng.choice([1, 1, 2])):
                card, text = written_card(rng)
                cards.append(card)
                parts += [text, *rng.choice([[], [], ["12/29"], ["04/2031", digits(rng, 3)],
                                             [digits(rng, 3)], ["1229", digits(rng, 3)]])]
        notes.append(" ".join(parts))
        truths.append(cards)
    found = db.map("checkdigit_find(v, 'card')", notes)
    assert sum(map(len, truths)) > 20_000
    assert [note for note, cards, got in zip(notes, truths, found)
            if [number for number in got if number in cards] != cards] == []

    # Any other is a second reading of a run of even groups, and so overlaps a card.
    others = [(number, cards) for cards, got in zip(truths, found) for number in got
              if number not in cards]
    assert len(others) < sum(map(len, truths)) / 50
    assert [number for number, cards in others
            if not any(number[:4] in card[4:] for card in cards)] == []
    assert not any(db.map("checkdigit_find(checkdigit_redact(v, 'card'), 'card')", notes))


def assert_found_and_redacted(db, scheme, rng, sentence="Please use {}, thank you."):
    numbers = [n for n in samples(db, scheme, 200, rng) if scheme != "card" or len(n) in (14, 16)]
    for written in (numbers, db.map("checkdigit_format(v, s)", numbers, scheme)):
        pairs = [(text, n) for text, n in zip(written, numbers) if "***" not in n and len(n) > 4]
        notes = [sentence.format(text) for text, _ in pairs]
        assert len(pairs) > 30
        for (text, number), found in zip(pairs, db.map("checkdigit_find(v, s)", notes, scheme)):
            # A last short group is left out if the number is usual without it.
            assert found == [number] or (" " in text[-4:] and number.startswith(found[0])), text
        redacted = db.map("checkdigit_redact(v, s, 0)", notes, scheme)
        for note, masked in zip(notes, redacted):
            assert masked != note and re.fullmatch(re.escape(masked).replace(r"\*", "."), note)
            assert masked.startswith(sentence[:3]) and masked.endswith(sentence[-3:])
        assert db.map("checkdigit_redact(v, s, 0)", redacted, scheme) == redacted


def test_a_sample_is_found_within_a_sentence(db, scheme, rng):
    if is_bare_algorithm(db, scheme):
        assert db.error("SELECT checkdigit_find('', %s)", scheme).sqlstate == "22023"
    else:
        assert_found_and_redacted(db, scheme, rng)


@pytest.mark.parametrize("definition", [
    MEMBER, "alphabet 2-9A-HJ-NP-Z; shape c{9}<c>; check luhn; print #####-#####"])
def test_a_users_scheme(db, rng, definition):
    assert_found_and_redacted(db, definition, rng)


@pytest.mark.parametrize("encoding, sentence, wide", [
    ("EUC_JP", "\u756a\u53f7\u306f{}\u3067\u3059\u3002", VISA.translate(FULL_WIDTH)),
    ("LATIN1", "n\u00b0 {} r\u00e9gl\u00e9", "\u00a0".join(["4111"] + ["1111"] * 3)),
    ("WIN1252", "\u201cby {}\u201d.\u20ac", "\u2013".join(["4111"] + ["1111"] * 3)),
    ("SQL_ASCII", "n\u00b0 {} r\u00e9gl\u00e9", VISA.translate(FULL_WIDTH))])
def test_encodings(new_database, rng, encoding, sentence, wide):
    db = Database(dbname=new_database(f"ENCODING {encoding}"))
    db.run("CREATE EXTENSION checkdigit")
    for name in db.column("SELECT name FROM checkdigit_schemes WHERE category <> 'algorithm'"):
        assert_found_and_redacted(db, name, rng, sentence)
    assert db.one("SELECT checkdigit_redact(%s, 'card')", sentence.format(wide)) == sentence.format(
        re.sub(r"\d", "*", wide, count=12))


def test_jsonb(db):
    document = {"a": [1, None, True, {"note": f"by {VISA}", "n": int(MASTERCARD)}, []], "b": {},
                "c": 1.5}
    assert db.one("SELECT checkdigit_find(%s::jsonb, 'card')",
                  json.dumps(document)) == [MASTERCARD, VISA]
    redacted = db.one("SELECT checkdigit_redact(%s::jsonb, 'card', 2)", json.dumps(document))
    document["a"][3] = {"note": "by **************11", "n": "**************44"}
    assert redacted == document


def test_deep_jsonb(db):
    db.run("CREATE TEMP TABLE deep AS SELECT %s::jsonb j", "[" * 5000 + VISA + "]" * 5000)
    assert db.one("SELECT checkdigit_find(checkdigit_redact(j, 'card', 16), 'card') FROM deep") == [
        VISA]
    db.run("SET max_stack_depth = '100kB'")
    assert db.error("SELECT checkdigit_redact(j, 'card') FROM deep").sqlstate == "54001"


@pytest.mark.parametrize("row", read_cases("cues.tsv"), ids=lambda row: row["scheme"])
def test_a_phrase_of_its_users_labels_a_scheme(db, rng, row):
    numbers = [n for n in samples(db, row["scheme"], 20, rng) if len(n) > 4 and "***" not in n]
    assert numbers and db.map("checkdigit_find(v, s)", map(row["text"].format, numbers),
                              "labelled " + row["scheme"]) == [[n] for n in numbers]

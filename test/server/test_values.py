"""The same answers however a value is encoded or stored."""
import pytest

from database import Database
from samples import FROZEN

ANSWERS = """ROW(checkdigit_valid(v, s), checkdigit_key(v, s), checkdigit_diagnose(v, s),
                 checkdigit_clean(v, s) = v, checkdigit_completions(v, s),
                 checkdigit_suggestions(v, s))::text"""
CARDS = [row["input"] for row in FROZEN if row["scheme"] == "card"] + [
    f"4111{c}1111{c}1111{c}111{end}" for c in "\u00a0\u00ad\u2013\u2015\u3000\u30fc\uff70\u2022é²あ"
    for end in "1?\uff11\uff1f"]


def qualified(expression):
    return expression.replace("checkdigit_", "public.checkdigit_")


@pytest.mark.parametrize("encoding, codec", [
    ("EUC_JP", "euc_jp"), ("LATIN1", "latin1"), ("WIN1252", "cp1252"), ("SQL_ASCII", "utf8")])
def test_encodings_agree_with_utf8(db, new_database, encoding, codec):
    values = [value for value in CARDS if value.encode(codec, "ignore").decode(codec) == value]
    other = Database(dbname=new_database(f"ENCODING {encoding}"))
    other.run("CREATE EXTENSION checkdigit; SET search_path = ''")
    assert other.map(qualified(ANSWERS), values, "card") == db.map(ANSWERS, values, "card")
    assert any(other.map(qualified("checkdigit_valid(v, s)"),
                         [value for value in values if not value.isascii()], "card"))


@pytest.mark.parametrize("encoding, stray", [
    ("WIN1252", r"\x81"), ("EUC_JP", r"\xF5\xA1"), ("SQL_ASCII", r"\xA0"),
    ("SQL_ASCII", r"\xE2\x80"), ("MULE_INTERNAL", r"\x81\xA0")])
def test_bytes_that_do_not_convert_are_a_bad_character(new_database, encoding, stray):
    db = Database(dbname=new_database(f"ENCODING {encoding}"), client_encoding="SQL_ASCII")
    db.run("CREATE EXTENSION checkdigit")
    assert db.rows(f"""SELECT luhn_valid(v), checkdigit_key(v, 'luhn'), status, char_position,
                              checkdigit_clean(v, 'luhn') = v, checkdigit_completions(v, 'luhn')
                       FROM (VALUES (E'1 8{stray}')) t(v), checkdigit_diagnose(v, 'luhn')
                   """) == [(False, None, "bad_character", 4, True, [])]
    assert db.error(f"SELECT checkdigit_valid('18', E'{stray}')").sqlstate == "22023"


@pytest.mark.parametrize("storage", ["MAIN", "EXTERNAL", "EXTENDED"])
def test_compressed_and_out_of_line(scratch, storage):
    scratch.run(f"""CREATE TABLE t (n text, digits integer[]);
                    ALTER TABLE t ALTER n SET STORAGE {storage}, ALTER digits SET STORAGE {storage};
                    INSERT INTO t VALUES (repeat('18', 200000), array_fill(6, '{{50000}}')),
                        (repeat(' ', 400000) || '1?', NULL)""")
    assert scratch.one("SELECT bool_and(pg_column_compression(n) IS NULL) FROM t") == (
        storage == "EXTERNAL")
    assert scratch.rows("""SELECT luhn_valid(n), checkdigit_normalize(n, 'luhn') = n,
                                  checkdigit_key(n, 'luhn') = n, checkdigit_clean(n, 'card') = n,
                                  rounding_sum(50000, digits) = repeat('5', 50000)::numeric
                           FROM t WHERE digits IS NOT NULL""") == [(True,) * 5]
    assert scratch.rows("""SELECT luhn_fill(n), checkdigit_fill(n, 'luhn'),
                                  checkdigit_completions(n, 'luhn')
                           FROM t WHERE digits IS NULL""") == [(8, "18", ["18"])]


@pytest.mark.parametrize("type_name", ["char(30)", "varchar(30)", "citext", "short_text"])
def test_string_types(scratch, type_name):
    scratch.run(f"""CREATE EXTENSION citext; CREATE DOMAIN short_text AS varchar(30);
                    CREATE TABLE t (n {type_name}, s {type_name});
                    INSERT INTO t VALUES ('080442957X', 'ISBN'), ('0-8044-2957-x', 'isbn')""")
    assert scratch.rows("""SELECT checkdigit_valid(n, s), checkdigit_is_canonical(n, s),
                                  checkdigit_clean(n, s) FROM t""") == [
        (True, True, "080442957X"), (True, False, "080442957X")]


def test_a_compiled_expression(db):
    db.run("SET jit = on; SET jit_above_cost = 0; SET jit_inline_above_cost = 0")
    assert db.one("SELECT count(*) FROM generate_series(0, 999) n WHERE luhn_valid(n::text)") == 100

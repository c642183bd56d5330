"""Random strings that look like each scheme. The shapes are looser than the rules on purpose."""
import re
import string

from cases import read_cases

ALPHABETS = {"n": string.digits, "a": string.ascii_uppercase,
             "c": string.digits + string.ascii_uppercase}
CONSONANTS = "BCDFGHJKLMNPQRSTVWXYZ"
VIN = "0123456789ABCDEFGHJKLMNPRSTUVWXYZ"
USCC = "0123456789ABCDEFGHJKLMNPQRTUWXY"
DATE = "[0001][0123456789][0123]n"

IBAN_ACCOUNTS = {row["country"]: re.sub(r"(\d+)!(\w)", r"\2{\1}", row["bban"])
                 for row in read_cases("iban-layouts.tsv")}

# n, a and c as in the IBAN registry; [...] is a choice; <...> holds the check characters.
SHAPES = {
    "luhn": ["n{0,70}<n>"],
    "verhoeff": ["n{0,70}<n>"],
    "damm": ["n{0,70}<n>"],
    "gs1": ["n{0,70}<n>"],
    "iso7064_11_2": ["n{1,220}<[0123456789X]>", "[X0]{0,3}<[0123456789X]>"],
    "iso7064_11_10": ["n{0,70}<n>"],
    "iso7064_37_2": [f"{payload}<[*{ALPHABETS['c']}]>" for payload in ("c{1,340}", "[*A]{0,3}")],
    "iso7064_37_36": ["c{0,70}<c>"],
    "iso7064_97_10": ["n{0,70}<nn>", "c{0,70}<nn>", "a{16,48}<nn>"],
    "card": ["n{10,19}<n>"],
    "iban": [f"{country}<nn>{account}" for country, account in IBAN_ACCOUNTS.items()]
    + ["aa<nn>n{11,30}"] * 5,
    "iso11649": ["RF<nn>c{0,22}", "RF<nn>n{1,21}", "Ra<nn>n{8}"],
    "lei": ["c{18}<nn>", "c{17,19}<nn>", "315700n{12}<nn>"],
    "isin": ["aac{9}<n>", "USn{9}<n>", "DEc{9}<n>"],
    "cusip": ["n{8}<n>", "c{5}[*@#0]c{2}<n>"],
    "sedol": ["n{6}<n>", f"[{CONSONANTS}][{CONSONANTS}0123456789]{{5}}<n>", "c{6}<n>"],
    "figi": [f"[BGKV][BGHMSY]G[{CONSONANTS}0123456789]{{8}}<n>", f"[{CONSONANTS}]{{2}}Gn{{8}}<n>"],
    "isbn": ["n{8,9}<[0123456789X]>", "97[789]n{9}<n>"],
    "issn": ["n{7}<[0123456789X]>"],
    "ismn": ["Mn{8}<n>", "979[001]n{8}<n>"],
    "gtin": ["n{6,14}<n>"],
    "sscc": ["n{17}<n>"],
    "isni": ["n{15}<[0123456789X]>"],
    "orcid": ["n{15}<[0123456789X]>"],
    "imei": ["n{13,15}<n>"],
    "vin": [f"[{VIN}]{{8}}<[0123456789X]>[{VIN}]{{8}}", "c{8}<[0123456789X]>n{8}"],
    "iso6346": ["aaa[UJZRK]n{6}<n>", "ccaUn{6}<n>"],
    "imo": ["n{6}<n>"],
    "casrn": ["n{3,10}<n>"],
    "ec_number": ["n{6}<n>", "4n{5}<n>"],
    "mynumber": ["n{11}<n>"],
    "jp_corporate": ["<n>n{12}"],
    "us_npi": ["[01223]n{8}<n>"],
    "us_rtn": ["n{8}<n>"],
    "ca_sin": ["n{8}<n>"],
    "gb_nhs": ["n{9}<n>"],
    "nl_bsn": ["n{8}<n>", "n{6,8}<n>"],
    "fr_siren": ["n{8}<n>"],
    "fr_siret": ["n{13}<n>", "732829320n{4}<n>", "356000000n{4}<n>", "356000000000[04]<n>"],
    "es_dni": ["n{8}<a>"],
    "es_nie": ["[XYZK]n{7}<a>"],
    "pl_pesel": ["nnn[0123456789][0123]nn{4}<n>", "[09][046][02468]229n{4}<n>"],
    "pl_nip": ["n{9}<n>"],
    "de_idnr": ["n{10}<n>", "[1230]{4}456789<n>", "9876[12345]{4}0n<n>"],
    "de_vat": ["n{8}<n>"],
    "it_iva": ["n{10}<n>", "n{7}0nn<n>", "000000[01]0nn<n>"],
    "hr_oib": ["n{10}<n>"],
    "br_cpf": ["n{9}<nn>", "111111111<nn>", "777777777<nn>"],
    "br_cnpj": ["n{12}<nn>", "c{12}<nn>"],
    "cl_rut": ["n{1,10}<[0123456789K]>", "n{7,8}<[0123456789K]>"],
    "in_aadhaar": ["n{11}<n>", "99999999999<n>"],
    "in_gstin": ["[0123]naaa[PCHF]an{4}acZ<c>", "nnc{12}<c>"],
    "cn_ric": [f"110105[12][09]nn{DATE}nnn<[0123456789X]>", f"n{{10}}{DATE}nnn<[0123456789X]>",
               "110105[012][019]0[014]0229nnn<[0123456789X]>"],
    "cn_uscc": [f"n{{8}}[{USCC}]{{9}}<[{USCC}]>", f"ccn{{6}}[{USCC}]{{9}}<[{USCC}]>"],
    "au_abn": ["<nn>n{9}"],
    "au_tfn": ["n{7,8}<n>"],
}


def _runs(shape):
    for symbol, fewest, most in re.findall(r"(\[.*?\]|.)(?:\{(\d+),?(\d*)\})?", shape):
        yield ALPHABETS.get(symbol, symbol.strip("[]")), int(fewest or 1), int(most or fewest or 1)


def _draw(shape, rng):
    return "".join("".join(rng.choices(alphabet, k=rng.randint(fewest, most)))
                   for alphabet, fewest, most in _runs(shape))


def draw_parts(shape, rng):
    """What stands before the check characters, every way to write them, and what follows."""
    before, check, after = re.split("[<>]", shape)
    checks = [""]
    for alphabet, _, _ in _runs(check):
        checks = [start + character for start in checks for character in alphabet]
    return _draw(before, rng), checks, _draw(after, rng)

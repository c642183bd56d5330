"""What each verdict should be: python-stdnum's, or else that of a rule written out here."""
import importlib
import re
from collections import namedtuple
from datetime import date

import stdnum.cn.uscc
import stdnum.iban
import stdnum.isin
from stdnum import luhn
from stdnum.cl import rut
from stdnum.iso7064 import mod_97_10

from shapes import IBAN_ACCOUNTS, USCC, VIN

STDNUM_MODULES = {
    **{name: name for name in """luhn verhoeff damm iso11649 lei isin cusip figi isbn issn ismn
                                 imei iso6346 imo casrn""".split()},
    **{name: name.replace("_", ".") for name in """us_rtn ca_sin gb_nhs nl_bsn fr_siren fr_siret
        es_dni es_nie pl_pesel pl_nip de_idnr de_vat it_iva hr_oib br_cpf br_cnpj cl_rut cn_ric
        cn_uscc au_abn au_tfn""".split()},
    **{f"iso7064_{name}": f"iso7064.mod_{name}" for name in "11_2 11_10 37_2 37_36 97_10".split()},
    "sedol": "gb.sedol", "gtin": "ean", "jp_corporate": "jp.cn",
    "in_aadhaar": "in_.aadhaar", "in_gstin": "in_.gstin",
}


def has(pattern):
    return lambda value: bool(re.fullmatch(pattern, value))


def weigh(weights, digits):
    return sum(weight * int(digit) for weight, digit in zip(weights, digits))


def passes_luhn(digits):
    doubled = "".join(str(int(digit) * 2) for digit in digits[-2::-2])
    return sum(map(int, doubled + digits[::-2])) % 10 == 0


def passes_mynumber(digits):
    remainder = weigh([6, 5, 4, 3, 2, 7, 6, 5, 4, 3, 2], digits) % 11
    return int(digits[11]) == (0 if remainder <= 1 else 11 - remainder)


def passes_gs1(digits):
    return weigh([1, 3] * len(digits), digits[::-1]) % 10 == 0


def passes_isni(value):
    total = 0
    for digit in value[:-1]:
        total = (total + int(digit)) * 2
    return "0123456789X"[(12 - total) % 11] == value[-1]


def passes_vin(value):
    digits = value.translate(str.maketrans(VIN[10:], "12345678" "12345" "79" "23456789"))
    weights = [8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2]
    return "0123456789X"[weigh(weights, digits) % 11] == value[8]


def passes_ec_number(digits):
    remainder = weigh(range(1, 7), digits) % 11
    return int(digits[6]) == (1 if remainder == 10 and digits[0] == "4" else remainder)


def passes_cnpj(value):
    def check(chars):
        weights = [6, 5, 4, 3, 2, 9, 8, 7, 6, 5, 4, 3, 2][-len(chars):]
        return str(weigh(weights, [ord(c) - 48 for c in chars]) * 10 % 11 % 10)
    return value[12:] == check(value[:12]) + check(value[:13])


def passes_iban_registry(value):
    account = IBAN_ACCOUNTS[value[:2]]
    for symbol, pattern in [("n", "[0-9]"), ("a", "[A-Z]"), ("c", "[0-9A-Z]")]:
        account = account.replace(symbol, pattern)
    return has(account)(value[4:]) and mod_97_10.is_valid(value[4:] + value[:4])


def is_date(digits):
    try:
        return bool(date(int(digits[:4]), int(digits[4:6]), int(digits[6:])))
    except ValueError:
        return False


OWN_RULES = {
    "gs1": (r"\d{2,}", passes_gs1),
    "sscc": (r"\d{18}", passes_gs1),
    "card": (r"[1-9]\d{11,18}", passes_luhn),
    "isni": (r"\d{15}[\dX]", passes_isni),
    "orcid": (r"\d{15}[\dX]", passes_isni),
    "vin": (f"[{VIN}]{{17}}", passes_vin),
    "ec_number": (r"\d{7}", passes_ec_number),
    "mynumber": (r"\d{12}", passes_mynumber),
    "us_npi": (r"[12]\d{9}", lambda digits: passes_luhn("80840" + digits)),
}


def oracle(scheme, value):
    if scheme in OWN_RULES:
        pattern, passes = OWN_RULES[scheme]
        return has(pattern)(value) and passes(value)
    if scheme == "iban":
        return stdnum.iban.is_valid(value, check_country=False)
    return importlib.import_module("stdnum." + STDNUM_MODULES[scheme]).is_valid(value)


Difference = namedtuple("Difference", "schemes reason applies verdict")


def refuse(schemes, reason, pattern):
    return Difference(schemes.split(), reason, has(pattern), lambda value: False)


def judge(schemes, reason, pattern, verdict):
    return Difference(schemes.split(), reason, has(pattern), verdict)


# Where we differ on purpose. The first that applies gives the verdict in place of the oracle.
DIFFERENCES = [
    refuse("""cusip sedol isbn issn gtin sscc imei vin imo ec_number us_rtn ca_sin
              gb_nhs fr_siren fr_siret pl_nip cl_rut cn_uscc au_tfn""",
           "all zeros is a placeholder", "0+"),
    refuse("br_cpf", "one digit eleven times is a placeholder", r"(\d)\1{10}"),
    refuse("iso7064_11_2 iso7064_11_10 iso7064_37_2 iso7064_37_36", "a payload is needed", "."),
    refuse("iso7064_97_10", "a payload is needed", ".{1,2}"),
    refuse("iso7064_11_2", "X is only a check character", ".*X.+"),
    refuse("iso7064_37_2", "* is only a check character", r".*\*.+"),
    refuse("iso7064_97_10 lei", "check digits run from 02 to 98, but for one issuer of LEIs",
           r"(?!315700.{12}0[01]$).*(00|01|99|\D.|\D)"),
    refuse("iban iso11649", "check digits run from 02 to 98", r"..(00|01|99|\D.|.\D).*"),
    judge("iban", "later releases of the registry added or changed these countries",
          "(BI|BR|DJ|FK|HN|MN|NI|OM|RU|SO|YE).*", passes_iban_registry),
    refuse("lei", "exactly 20 characters", ".{0,19}|.{21,}"),
    judge("isin", "no list of countries", r"(?!US|DE)[A-Z]{2}\w{9}\d",
          lambda value: stdnum.isin.calc_check_digit(value[:-1]) == value[-1]),
    refuse("figi", "GH and KY are reserved too", "(GH|KY).*"),
    refuse("isbn", "nine characters are not padded", ".{9}"),
    refuse("isbn", "979-0 is printed music", "9790.{9}"),
    refuse("imei", "14 and 16 digits carry no check", ".{14}|.{16}"),
    refuse("iso6346", "the owner code is letters", r".{0,2}\d.*"),
    refuse("us_rtn", "unassigned prefix", "(1[3-9]|20|3[3-9]|[45].|60|7[3-9]|8[1-9]|9.).*"),
    refuse("nl_bsn", "text is not padded", ".{1,8}"),
    refuse("de_idnr", "never three equal digits in a row", r".*(\d)\1\1.+"),
    judge("it_iva", "no list of tax offices", r"(?!0{7})\d{7}(000|[1-9]\d\d)\d", passes_luhn),
    judge("br_cnpj", "letters since July 2026", r"(?=.*[A-Z])\w{12}\d\d", passes_cnpj),
    judge("cl_rut", "a body of one to nine digits", r"(\d{1,6}|\d{9})[\dK]",
          lambda value: rut.calc_check_digit(value[:-1]) == value[-1]),
    judge("in_gstin", "any state code, and not every number embeds a PAN",
          r"(?!0+$|(0[1-9]|[12]\d|3[0-7])[A-Z]{3}[PCHF][A-Z](?!0000)\d{4}[A-Z][^0]Z)\d\d\w{13}",
          lambda value: luhn.is_valid(value, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")),
    judge("cn_ric", "no list of places", r"(?!110105)\d{17}[\dX]",
          lambda value: is_date(value[6:14]) and passes_isni(value)),
    judge("cn_uscc", "letters in the first two places",
          rf"(?!\d\d)[{USCC}]{{2}}\d{{6}}[{USCC}]{{10}}",
          lambda value: stdnum.cn.uscc.calc_check_digit(value) == value[-1]),
    judge("au_tfn", "eight digits have weights of their own", r"\d{8}",
          lambda value: weigh([10, 7, 8, 4, 6, 3, 5, 1], value) % 11 == 0),
]


def difference_for(scheme, value):
    return next((d for d in DIFFERENCES if scheme in d.schemes and d.applies(value)), None)


def expected_verdict(scheme, value):
    difference = difference_for(scheme, value)
    return difference.verdict(value) if difference else oracle(scheme, value)

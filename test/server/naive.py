"""Random definitions, each with a naive evaluator written from docs/definitions.md."""
import string

from stdnum import damm, verhoeff

USUAL_ALPHABET = string.digits + string.ascii_uppercase

# Around each bound of the kernels: a block of 16, a byte for a product, a check's width.
LENGTHS = [1, 2, 6, 7, 8, 14, 15, 16, 17, 30, 31, 32, 33, 44]
MODULI = [2, 7, 10, 11, 28, 29, 30, 36, 97, 255, 256, 257, 1000]
WEIGHTS = [0, 1, 2, 3, 4, 5, 9, 10, 27, 28, 29, 30, 255, 256, 10**9]


def digit_sum(number, base):
    return number % base + digit_sum(number // base, base) if number else 0


def luhn(values, base):
    return -sum(digit_sum(value * (2 - nth % 2), base)
                for nth, value in enumerate(reversed(values))) % base


def hybrid(values, modulus):
    product = modulus
    for value in values:
        product = 2 * ((product + value) % modulus or modulus) % (modulus + 1)
    return (1 - product) % modulus


def pure(values, modulus):
    return (1 - sum(value << nth + 1 for nth, value in enumerate(reversed(values)))) % modulus


def as_text(values):
    return "".join(map(str, values))


def named_algorithm(rng, alphabet, has_letters):
    """Its name, its width, and the function from values to check characters."""
    base = 10 if alphabet is None else len(alphabet)
    chars = alphabet or USUAL_ALPHABET
    choices = {"luhn": lambda v: chars[luhn(v, base)],
               "iso7064_97_10": lambda v: f"{98 - int(as_text(v)) * 100 % 97:02}"}
    if alphabet is None:
        choices |= {"iso7064_37_36": lambda v: chars[hybrid(v, 36)],
                    "iso7064_37_2": lambda v: (chars + "*")[pure(v, 37)],
                    "iso7064_11_2": lambda v: "0123456789X"[pure(v, 11)],
                    "isin": lambda v: chars[luhn(list(map(int, as_text(v))), 10)],
                    "gs1": lambda v: str(-sum(v[::-2] * 3 + v[-2::-2]) % 10)}
    elif base % 2 == 0:
        choices["iso7064_hybrid"] = lambda v: chars[hybrid(v, base)]
    if alphabet is None and not has_letters:
        choices |= {"damm": lambda v: damm.calc_check_digit(as_text(v)),
                    "verhoeff": lambda v: verhoeff.calc_check_digit(as_text(v)),
                    "iso7064_11_10": lambda v: chars[hybrid(v, 10)]}
    name = rng.choice(sorted(choices))
    return name, 2 if name == "iso7064_97_10" else 1, choices[name]


def weighted_algorithm(rng, is_unlimited, modulus=None):
    may_fall_back = modulus is None and not is_unlimited
    modulus = modulus or rng.choice(MODULI)
    times, plus = rng.choice([(1, 0), (1, 0), (rng.randrange(2000), rng.randrange(2000))])
    adds_digits = rng.random() < 0.3
    weights = [rng.choice(WEIGHTS[:rng.choice([6, 10, 99])]) if rng.random() < 0.95
               else [rng.randrange(1000) for _ in range(36)] for _ in range(rng.randint(1, 7))]
    text = "weights " + " ".join(f"({' '.join(map(str, w))})" if isinstance(w, list) else str(w)
                                 for w in weights) + " digits" * adds_digits
    is_number = not is_unlimited and rng.random() < 0.2

    def term(nth, value):
        weight = 10**nth if is_number else weights[-1 - nth % len(weights)]
        if isinstance(weight, list):
            return weight[value]
        return digit_sum(weight * value, 10) if adds_digits and not is_number else weight * value

    if modulus <= 36:
        gives = [rng.choice(USUAL_ALPHABET) for _ in range(modulus)]
        gives[rng.randrange(modulus)] = rng.choice("0-")
        written = "".join(gives)
    else:
        gives = [str(n).zfill(len(str(modulus - 1))) for n in reversed(range(modulus))]
        written = f"{modulus - 1}..0"
    text = "number" if is_number else text
    text += f" times {times} plus {plus} mod {modulus} gives {written}"
    fallback = None
    if "-" in gives and may_fall_back and rng.random() < 0.5:
        other, _, fallback = weighted_algorithm(rng, False, modulus)
        text += " else " + other

    def check(values):
        total = sum(term(nth, value) for nth, value in enumerate(reversed(values)))
        result = gives[(total * times + plus) % modulus]
        return result if result != "-" else fallback and fallback(values)

    return text, len(gives[-1]), check


class Layout:
    def __init__(self, rng, alphabet, is_unlimited):
        self.rng, self.alphabet = rng, alphabet or USUAL_ALPHABET
        self.is_unlimited = is_unlimited
        classes = {"c": self.alphabet}
        if alphabet is None:
            classes = {"n": string.digits, "[1-7]": "1234567", "5": "5"}
            if rng.random() < 0.5:
                classes |= {"c": USUAL_ALPHABET, "a": string.ascii_uppercase, "[B2-4Z]": "B234Z",
                            "Q": "Q"}
        kinds = rng.sample(sorted(classes), rng.randint(1, len(classes)))
        length = rng.choice(LENGTHS)
        symbols = rng.choices(kinds[:1] if is_unlimited else kinds, k=length)
        if alphabet is None and not is_unlimited and length > 2 and "a" in classes:
            symbols[:2] = rng.choice([symbols[:2], "QQ"])
        self.classes = [classes[symbol] for symbol in symbols]
        text, self.width, self.check = (
            named_algorithm(rng, alphabet, "a" in classes) if rng.random() < 0.4
            else weighted_algorithm(rng, is_unlimited))

        self.at = length if is_unlimited else rng.choice([length, rng.randint(0, length)])
        self.covered, over = None, ""
        if is_unlimited:
            symbols, self.at = [f"{symbols[0]}{{{length},}}"], 1
        elif rng.random() < 0.5:
            cut, end = sorted(rng.choices(range(length), k=2))
            self.covered = [*range(cut, end + 1), *range(rng.choice([0, min(cut, 2)]))]
            places = [i + 1 + self.width * (i >= self.at) for i in self.covered]
            starts = [p for i, p in enumerate(places) if i == 0 or places[i - 1] != p - 1]
            ends = [p for i, p in enumerate(places) if places[i + 1:i + 2] != [p + 1]]
            over = " over " + " ".join(f"{a}-{b}" for a, b in zip(starts, ends))
        symbols.insert(self.at, f"<[0-9A-Z*]{{{self.width}}}>")
        first, _, rest = text.partition(" else ")
        self.text = f"shape {''.join(symbols)}; check {first}{over}" + (rest and " else " + rest)
        self.refused = [] if is_unlimited else list(self.draw_refusals())
        self.text += "".join(f"; require {start + 1}-{start + len(values[0])} not in "
                             + " ".join(values) for start, values in self.refused)

    def draw_refusals(self):
        """Values for some places before the check. Zeros are tested in a way of their own."""
        for _ in range(self.rng.choice([0, 0, 1, 3]) if self.at > 4 else 0):
            start = self.rng.randrange(self.at - 4)
            classes = self.classes[start:start + self.rng.randint(2, 4)]
            if all(allowed.startswith("012") for allowed in classes):
                yield start, ["".join(self.rng.choices("00001", k=len(classes))) for _ in range(2)]

    def number_for(self, payload):
        places = self.covered or range(len(payload))
        check = self.check([self.alphabet.index(payload[i]) for i in places])
        at = len(payload) if self.is_unlimited else self.at
        return check and payload[:at] + check + payload[at:]

    def draw(self):
        """Often with the highest values, to fill the lanes, or with what is refused."""
        classes = self.classes + self.classes[:1] * self.is_unlimited * self.rng.randrange(150)
        pick = self.rng.choice([self.rng.choice] * 5 + [max])
        payload = "".join(map(pick, classes))
        for start, values in self.refused:
            if self.rng.random() < 0.2:
                payload = payload[:start] + values[1] + payload[start + len(values[1]):]
        return self.number_for(payload) or payload

    def accepts(self, value):
        at = len(value) - self.width if self.is_unlimited else self.at
        payload = value[:max(at, 0)] + value[at + self.width:]
        extra = len(payload) - len(self.classes)
        return (extra == 0 or extra > 0 and self.is_unlimited) and all(
            c in allowed for c, allowed in zip(payload, self.classes + self.classes[:1] * extra)
        ) and self.number_for(payload) == value and not any(
            value.startswith(tuple(values), start) for start, values in self.refused)


def random_definition(rng):
    """Its text and its layouts."""
    alphabet = rng.choice([None, None, "".join(rng.sample(USUAL_ALPHABET, rng.randint(2, 36)))])
    is_unlimited = rng.random() < 0.15
    layouts = [Layout(rng, alphabet, is_unlimited)
               for _ in range(1 if is_unlimited else rng.randint(1, 4))]
    statements = ["placeholder none", *(layout.text for layout in layouts)]
    return "\n".join([f"alphabet {alphabet}"] * bool(alphabet) + statements), layouts

"""How people write numbers and missing values in a cell."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kernalign.arrays import Floats

MISSING = frozenset(
    ("", "?", "NA", "N/A", "n/a", "NaN", "nan", "NAN", "NULL", "null", "<NA>", "\\N", "#N/A", "#N/D", "#NV")
) | {"#DIV/0!", "#VALUE!", "#VALOR!", "#REF!", "#NAME?", "#NOME?", "#NUM!", "#NÚM!", "#NULL!", "#NULO!"}
DASHES = frozenset("-–—")
# Among words these may be categories ("-" against "+", "none" against "mild").
_WORDS_FOR_NOTHING = frozenset(("na", "n/a", "n.a.", "nan", "null", "none", "missing"))
_MISSING_AMONG_NUMBERS = DASHES | _WORDS_FOR_NOTHING | {"--", "---", ".", "..", "...", "…", ":"}
_NUMBER = r"[+-]?(?:(?:[1-9]\d{{0,2}}(?:{group}\d{{3}})+|\d+)(?:{mark}\d*)?|{mark}\d+)(?:[eE][+-]?\d+)?"
_WITH_POINT = re.compile(_NUMBER.format(group=",", mark=r"\."), re.ASCII)
_WITH_COMMA = re.compile(_NUMBER.format(group=r"\.", mark=","), re.ASCII)
_BARE = re.compile(r"-?\d+(?:\.\d+)?", re.ASCII)
_CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥])"
_DRESSED = re.compile(
    rf"(?P<open>\()?(?P<sign>[+-])?(?:(?P<currency>{_CURRENCY}) ?)?(?P<open_late>\()?"
    r"(?P<digits>[+-]?(?:[1-9]\d{0,2}(?:[ ']\d{3})+(?:[.,]\d+)?|[.,]?\d[\d.,]*(?:[eE][+-]?\d+)?))"
    rf"(?P<minus>-)? ?(?P<unit>%|‰|{_CURRENCY}|[°º][CF]?|[^\W\d_]{{1,7}}(?:/[^\W_]{{1,4}})?)?(?P<close>\))?"
)
_NO_MONEY = re.compile(rf"({_CURRENCY}) *-|- *({_CURRENCY})")  # Zero in a spreadsheet's accounting format.
_PLAIN_FORMS = str.maketrans("−–\xa0\u202f\u2009’０１２３４５６７８９．，－", "--   '0123456789.,-")
_INFINITE = {"inf", "infinity", "∞"}
_UNTIDY = re.compile(r"[\x00-\x1e\xa0\u200b\u202f\ufeff]")
_INNER_NUMBER = re.compile(r"(?:(?<!\w)-)?[.,]?\d+(?:[.,]\d+)*(?:[eE][+-]?\d+)?")
_ONLY_DECIMALS = {mark: re.compile(rf"(?<!\d)0?[{mark}]\d|[{mark}](?:\d\d?(?!\d)|\d{{4}})") for mark in ".,"}
# What a spreadsheet would run; a signed number or a lone sign is harmless.
FORMULA = re.compile(r"\s*(?:[=@]|[+-](?![\d.,\s]*(?:[eE][+-]?\d+)?%?$)(?![+-]*$))")
_FLAGGED_GAP = re.compile(r": ?\(?[a-z]{1,3}\)?")
_NOT_PLAIN = {mark: re.compile(rf"[^0-9eE+\-\n{mark}]") for mark in ".,"}


def tidy(text: str) -> str:
    """One spelling for texts that look the same."""
    if not text.isprintable():
        text = " ".join(_UNTIDY.sub(" ", text).split())
    return unicodedata.normalize("NFC", unguarded(text).strip())


def unguarded(text: str) -> str:
    """Without the apostrophe by which an export keeps a spreadsheet from running the text."""
    return text[1:] if text[:1] == "'" and FORMULA.match(text, 1) else text


def all_tidy(texts: Sequence[str]) -> bool:
    joined = "|".join(["", *texts, ""])
    padded = (" " in joined and (" |" in joined or "| " in joined)) or ("'" in joined and "|'" in joined)
    return not padded and joined.isprintable() and unicodedata.is_normalized("NFC", joined)


def is_gap(text: str) -> bool:
    """Whether the text means "missing" in a column of numbers."""
    if text in MISSING or text.lower() in _MISSING_AMONG_NUMBERS:
        return True
    return text[0] == ":" and bool(_FLAGGED_GAP.fullmatch(text))


def readings(text: str) -> tuple[float, float, str]:
    """The value with a decimal point and with a decimal comma (NaN where impossible), and the unit."""
    if not text.isascii():
        text = text.translate(_PLAIN_FORMS)
    parts = _DRESSED.fullmatch(text)
    if parts is None and (money := _NO_MONEY.fullmatch(text)):
        return 0.0, 0.0, money[1] or money[2]
    if parts is None or bool(parts["open"] or parts["open_late"]) != bool(parts["close"]):
        infinite = text.lstrip("+-").lower() in _INFINITE
        value = (-math.inf if text[0] == "-" else math.inf) if infinite else math.nan
        return value, value, ""
    digits = parts["digits"].replace(" ", "").replace("'", "")
    sign = -1 if parts["close"] or parts["minus"] or parts["sign"] == "-" else 1
    if sign < 0 and digits[0] in "+-":
        return math.nan, math.nan, ""
    point = float(digits.replace(",", "")) if _WITH_POINT.fullmatch(digits) else math.nan
    comma = float(digits.replace(".", "").replace(",", ".")) if _WITH_COMMA.fullmatch(digits) else math.nan
    return sign * point, sign * comma, (parts["currency"] or "") + (parts["unit"] or "")


def as_number(cell: str | float, units: bool = True) -> float | None:
    """The cell's value by either decimal mark: enough to tell numbers from words."""
    if not isinstance(cell, str):
        return cell
    if _BARE.fullmatch(cell):
        return float(cell)
    point, comma, unit = readings(cell)
    value = comma if math.isnan(point) else point
    return None if math.isnan(value) or (unit and not units) else value


def inner_number(text: str, decimal: str) -> float:
    """The one number in a cell such as "<0.5", or NaN."""
    found = _INNER_NUMBER.findall(text.translate(_PLAIN_FORMS))
    if len(found) != 1:
        return math.nan
    point, comma, _ = readings(found[0])
    preferred, other = (comma, point) if decimal == "comma" else (point, comma)
    return other if math.isnan(preferred) else preferred


@dataclass(frozen=True, eq=False)
class Spelled:
    """The texts of one column under each decimal mark."""

    point: Floats
    comma: Floats

    def under(self, decimal: str | None) -> Floats:
        return self.comma if decimal == "comma" else self.point

    @property
    def decimal(self) -> str | None:
        """The mark that the column itself shows, if any."""
        lead = np.count_nonzero(np.isnan(self.comma)) - np.count_nonzero(np.isnan(self.point))
        return None if lead == 0 else "point" if lead > 0 else "comma"

    @property
    def doubtful(self) -> list[int]:
        """Positions of texts such as "1,234", whose value depends on the mark."""
        return np.flatnonzero((self.point < self.comma) | (self.point > self.comma)).tolist()


def spell(texts: Sequence[str]) -> Spelled:
    """Read a column's texts. A unit is set aside only where most cells have that same one."""
    if plain := _plain(texts):
        return plain
    found = [readings(text) for text in texts]
    point, comma = (np.array([each[side] for each in found], float) for side in (0, 1))
    units = np.array([each[2] for each in found], str)
    valid = ~(np.isnan(point) & np.isnan(comma))
    refused = np.zeros(len(texts), bool)
    if (units != "").any():
        names, counts = np.unique(units[valid], return_counts=True)
        common = names[counts.argmax()] if len(names) and counts.max() > 0.7 * counts.sum() else ""
        refused = (units != common) & (units != "")
    bracketed = [index for index in np.flatnonzero(valid).tolist() if texts[index][0] == "("]
    if all(len(texts[index]) == 3 for index in bracketed):  # "(1)" alone points to a footnote.
        refused[bracketed] = True
    point[refused] = comma[refused] = np.nan
    return Spelled(point, comma)


def _plain(texts: Sequence[str]) -> Spelled | None:
    """The quick way, for bare numbers whose mark is beyond doubt."""
    joined = "\n".join(texts)
    mark = "," if "," in joined else "."
    if _NOT_PLAIN[mark].search(joined) or (mark in joined and not _ONLY_DECIMALS[mark].search(joined)):
        return None
    cells = joined.replace(",", ".").split("\n")[: len(texts)]
    try:
        values = np.array([math.nan if text in ("", "-") else float(text) for text in cells])
    except ValueError:
        return None
    other = np.full(len(values), np.nan) if mark in joined else values
    return Spelled(values, other) if mark == "." else Spelled(other, values)


def looks_grouped(texts: Sequence[str], spelled: Spelled) -> bool:
    """Whether a column has both 22.360 and 784: who writes a final zero in decimals does not omit them."""
    if spelled.decimal or not any(texts[index].endswith("0") for index in spelled.doubtful):
        return False
    return any(text.isdigit() and len(text) == 3 for text in texts)


def is_digit_code(texts: Sequence[str]) -> bool:
    """Digits of one length that a number would spoil: with leading zeros, or too many of them."""
    if not texts or not all(text.isdigit() and len(text) == len(texts[0]) for text in texts):
        return False
    return len(texts[0]) > 15 or (len(texts[0]) >= 4 and any(text[0] == "0" for text in texts))


def spelling_variants(counts: dict[str, int]) -> dict[str, str]:
    """The usual spelling of each category that is also typed in another case, or with a full stop.

    Case is left alone where it may carry meaning, as in the genotypes AA, Aa and aa.
    """
    groups: dict[str, list[str]] = {}
    for word in sorted(counts, key=lambda each: (-counts[each], each)):
        groups.setdefault(unicodedata.normalize("NFKC", word).casefold().rstrip("."), []).append(word)
    variants = {}
    for key, (usual, *others) in groups.items():
        typed = all(
            word in (word.lower(), word.upper(), word.capitalize(), word.title()) for word in [usual, *others]
        )
        wordlike = len(key) > 2 and key[::2] != key[1::2]
        for word in others:
            slip = len(others) == 1 and 20 * counts[word] <= counts[usual] and key[:1] != key[1:]
            if key and typed and (wordlike or slip):
                variants[word] = usual
    return variants

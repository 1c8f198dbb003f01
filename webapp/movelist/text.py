"""From bytes to tokens: words, numbers and marks, in any script."""

import re
import unicodedata

import chardet

Tokens = tuple[str, ...]

NUMBER, NAME = "<number>", "<name>"  # stand for the tokens that vary from move to move
LONGEST_RECORD = 300  # characters; the rest of a longer one is not studied

# No disk or peg has three digits. Writing all such numbers alike makes numbered lines repeat,
# so that a long output has few different lines, and each is studied only once.
LARGE = 100
_LARGE_NUMBER = re.compile(r"[1-9][0-9][0-9]+")
_COLOUR = re.compile(r"\x1b\[[0-9;?]{0,30}[A-Za-z]")
_CLOCK = re.compile(r"[0-9](?:[0-9]?:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?|[0-9]{0,11}\.[0-9]{2,})")
_DATE = re.compile(r"[0-9]{4}([-/.])[0-9]{2}\1[0-9]{2}T?")

_CASED = [chr(code) for code in (*range(0x530), *range(0x1E00, 0x2000))]
_UPPER = "".join(filter(str.isupper, _CASED))
_LOWER = "".join(filter(str.islower, _CASED))
TOKEN = re.compile(
    rf"""
      \d+
    | [A-H](?=[A-H](?![{_UPPER}{_LOWER}]))  # AC is two pegs
    | [{_UPPER}]?[{_LOWER}]+                # a capital starts a word: "to CMove disk"
    | [{_UPPER}]+(?![{_LOWER}])
    | [\u0530-\u1dff]+                      # scripts with spaces but no capitals
    | \S                                    # a mark, or a character of a script with no spaces
    """,
    re.VERBOSE,
)
# Quotes say nothing, and a case ending (A'dan, B'den) would vary with the peg.
_QUOTES = re.compile(rf"(?<=[A-Z0-9])['’][{_LOWER}]+|['\"`‘’“”„«»_*\ufeff\u200b-\u200f]")


def decode(data: bytes) -> str:
    return data.decode(chardet.detect(data)["encoding"] or "utf-8", errors="replace")


def as_displayed(text: str) -> str:
    """The text with one kind of line end and no colour codes."""
    return _COLOUR.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def without_noise(text: str) -> str:
    """The same lines, less the times, dates and large numbers that make each one different."""
    if ":" in text or "." in text:
        text = _CLOCK.sub("", _DATE.sub("", text))
    return _LARGE_NUMBER.sub(str(LARGE), text)


def tokens_of(record: str) -> list[str]:
    """Marks at either end are left out: full stops, bullets, the brackets round a list."""
    studied = unicodedata.normalize("NFKC", record.strip()[:LONGEST_RECORD])
    tokens = TOKEN.findall(_QUOTES.sub(" ", studied))
    kept = [index for index, token in enumerate(tokens) if not is_mark(token)]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def is_mark(token: str) -> bool:
    return not token[0].isalnum()


def is_letter(token: str) -> bool:
    return len(token) == 1 and token.lower() != token.upper()


def is_word(token: str) -> bool:
    return token[0].isalpha() and not is_letter(token)

"""Seeds as the game shows them (base 35, no letter O) and as the mod reports them (signed)."""

_DIGITS = "0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ"
_RANGE = 1 << 64


def seed_number(text: str) -> int:
    """The signed 64-bit number of a seed. Like the game, it reads O as zero and wraps."""
    if not (text.isascii() and text.isalnum()):
        raise ValueError(f"seed {text!r} must hold only letters and digits, like 4JHCYD0W6ETVW")
    number = 0
    for digit in text.upper().replace("O", "0"):
        number = (number * len(_DIGITS) + _DIGITS.index(digit)) % _RANGE
    return number - _RANGE if number >= _RANGE // 2 else number


def seed_text(number: int) -> str:
    number %= _RANGE
    text = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        text = _DIGITS[digit] + text
    return text or "0"


def seed_as_shown(text: str) -> str:
    if len(text) > 13:
        raise ValueError(f"seed {text!r:.40} is too long: the game shows at most 13 characters")
    return seed_text(seed_number(text))

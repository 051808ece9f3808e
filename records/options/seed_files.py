"""Reading a file of seeds as people write them: with a title, row numbers, remarks or columns.

Any word is a valid seed, so only its look tells a seed from the text around it. The game writes
seeds in capitals and digits, and those that it draws are long. Where the look leaves a doubt, the
file is refused.
"""

import csv
import re
from pathlib import Path

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import read_text

MAX_LINES = 300_000

Lines = dict[int, str]  # by line number

_HEADING = re.compile(r"\W*seeds?\W*", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*•] |\d+[.)](?!\d)|seeds? ?[:=])", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"""["| ]*(\d{1,6})"?[\s,;|:–-]++(.*\w.*)""")
_REMARK = re.compile(r"\s[-–—]+\s|//|\(|:\s")
# About one drawn seed in seventy has no digit. Few words are as long as those.
_DRAWN_SEED = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z\d]{9,13}|[A-Z]{12,13}")
_NUMBERED_WORD = re.compile(r"[A-Z][a-z]{2,}\d+")  # such as Ascension20


def split_seeds(text: str) -> list[str]:
    return re.findall(r"""[^\s,;|"'\[\]]+""", text)


def read_seed_file(path: Path) -> list[str]:
    lines = dict(enumerate(read_text(path).split("\n"), 1))
    if len(lines) > MAX_LINES:
        raise BadInput(f"{path} is over the limit of {MAX_LINES:,} lines")
    try:
        column = _seed_column(lines)
    except csv.Error as error:
        raise BadInput(f"{path}: {error}") from None
    lines = lines if column is None else column
    lines = {n: _BULLET.sub("", line.partition("#")[0].strip()) for n, line in lines.items()}
    lines = _without_row_numbers({n: line for n, line in lines.items() if _tokens(line)})
    has_drawn = any(map(_drawn_seeds, lines.values()))
    if len(lines) == 1 and not has_drawn and (only := "".join(lines.values())).islower():
        return _tokens(only)
    seeds: list[str] = []
    for number, line in lines.items():
        if has_drawn and not (seeds or column or _drawn_seeds(line)):
            found = _above_drawn_seeds(line)
        else:
            found = _seeds_on(line, has_drawn, may_mix=len(lines) == 1)
        if found is None:
            raise BadInput(
                f"{path}, line {number}: cannot tell seeds from other text in {line!r:.60}. Put # "
                "before a title or remark, or list the seeds in capitals below a line `seed`"
            )
        seeds += found
    return seeds


def _seed_column(lines: Lines) -> Lines | None:
    """The cells below the heading `seed`, if there is one."""
    for number, line in lines.items():
        if _drawn_seeds(line) and not re.search("(?i)seed", line):
            return None
        delimiter = max(",;|\t", key=line.count)
        cells = [bool(_HEADING.fullmatch(cell)) for cell in line.split(delimiter)]
        is_comment = line.lstrip().startswith("#") and len(cells) == 1
        if any(cells) and not is_comment:
            below = {n: text for n, text in lines.items() if n > number and text != line}
            if len(cells) == 1:
                return below
            place = cells.index(True)
            rows = {n: _cells(text, delimiter) for n, text in below.items()}
            return {n: row[place] for n, row in rows.items() if len(row) > place}
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [] if line.lstrip().startswith("# ") else cells


def _without_row_numbers(lines: Lines) -> Lines:
    """Numbers are row numbers if they count up, and a seed follows each. Rows may be missing."""
    rows = {n: row for n, line in lines.items() if (row := _ROW_NUMBER.fullmatch(line))}
    numbers = [int(row[1]) for row in rows.values()]
    rests = {n: row[2] for n, row in rows.items()}
    counts_up = numbers in (list(range(len(rows))), list(range(1, len(rows) + 1)))
    if len(rows) > 1 and numbers == sorted(set(numbers)) and numbers[-1] <= 2 * len(rows):
        counts_up |= not any(_tokens(rest)[0].isdigit() for rest in rests.values())
    has_seeds = all(_drawn_seeds(rest) or not _is_word(_tokens(rest)[0]) for rest in rests.values())
    is_a_list = len(rows) > 1 or any(
        len(_tokens(r)) == 1 and _drawn_seeds(r) for r in rests.values()
    )
    return lines | rests if counts_up and has_seeds and is_a_list else lines


def _above_drawn_seeds(line: str) -> list[str] | None:
    """Such a line is most often a title, even in capitals."""
    tokens = _tokens(line)
    if line.endswith(":") or (_is_word(tokens[0]) and sum(map(_is_word, tokens)) > 1):
        return []
    may_be_seed = tokens[0].isdigit() or len(tokens[0]) > 11
    return _seeds_on(line, has_drawn=True, may_mix=False) if may_be_seed else None


def _seeds_on(line: str, has_drawn: bool, may_mix: bool) -> list[str] | None:
    """None if it is in doubt. `may_mix` lets short seeds stand beside drawn ones."""
    tokens, drawn = _tokens(line), _drawn_seeds(line)
    before_remark = _tokens(_REMARK.split(line)[0])
    if len(drawn) == 1 and any(map(_is_word, tokens)):
        return drawn
    if before_remark and not any(map(_is_word, before_remark)):
        # Capitals between spaces, as in END OF LIST, do not look like the drawn seeds around them.
        is_phrase = has_drawn and len(before_remark) > 1 and not set(line) & set(",;|\t")
        all_alike = set(before_remark) <= set(drawn) or not (drawn or is_phrase)
        return before_remark if all_alike or (may_mix and before_remark == tokens) else None
    if len(tokens) == 1 and not line.endswith(":"):
        is_seed = tokens[0].islower() and (not has_drawn or len(tokens[0]) > 11)
        return tokens if is_seed else None
    is_sentence = all(map(_is_word, tokens)) and not line.islower() and not set(line) & set(",;|\t")
    return [] if is_sentence or line.endswith(":") else None


def _tokens(line: str) -> list[str]:
    stripped = (token.strip("():.`*") for token in split_seeds(line))
    return [token for token in stripped if any(map(str.isalnum, token))]


def _drawn_seeds(line: str) -> list[str]:
    return [token for token in _tokens(line) if _is_drawn(token)]


def _is_drawn(token: str) -> bool:
    return bool(_DRAWN_SEED.fullmatch(token)) and not _NUMBERED_WORD.fullmatch(token)


def _is_word(token: str) -> bool:
    is_plain = token != token.upper() and not any(map(str.isdigit, token))
    return is_plain or bool(_NUMBERED_WORD.fullmatch(token))

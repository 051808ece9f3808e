"""Each `claudeslays` log matches to its end, or up to something that it does not record."""

from typing import NamedTuple

import pytest

from tests.engine.traces.claudeslays import Reading, replay
from tests.engine.traces.search import read, trace_format
from tests.needs import real_data


class Outcome(NamedTuple):
    floor: int  # The last one matched.
    out_of_step: tuple[int, ...] = ()  # Floors on which the client got late replies or lost some.
    gap: tuple[int, str] | None = None  # The record at which it stops, and why.


OUTCOMES = {
    "defect-a0-1DG4T7XSQ7SR0": Outcome(51),
    "defect-a0-3A8HP5PECUJCG": Outcome(42),
    "ironclad-a0-13I0EKVKMQJEI": Outcome(16),
    "ironclad-a0-1HRY32MR0UYJD": Outcome(
        39, out_of_step=(34, 37), gap=(786, "purchases worth 242 gold were made outside the client")
    ),
    "ironclad-a0-2ETD9GR4MK17E": Outcome(50),
    "ironclad-a0-2FRFPSFXTZD42": Outcome(23),
    "ironclad-a0-2MF29H6EXZ87W": Outcome(51, out_of_step=(28, 29, 30, 31, 32, 33)),
    "ironclad-a0-2PPF8LPJ0CDVM": Outcome(30),
    "ironclad-a0-2XE0JHB9TNKAX": Outcome(33),
    "ironclad-a0-3D81X6PGTKJF9": Outcome(16),
    "ironclad-a0-3HZT0WIQCUK46": Outcome(19),
    "ironclad-a0-3SN183A3H2DBI": Outcome(23),
    "ironclad-a0-4MWNPIEAI3047": Outcome(33),
    "ironclad-a0-58VPH2M4PUYRS": Outcome(23, out_of_step=(21, 22, 23)),
    "ironclad-a0-AFHIC6TFRYS7": Outcome(51),
    "ironclad-a0-MYV79YEQVHJM": Outcome(23),
    "ironclad-a0-ZFMJWRCBE3Y0": Outcome(50),
    "ironclad-a5-19GHXFFU65C7Z": Outcome(51),
    "ironclad-a5-27QXKSETNTCK7": Outcome(10),
    "ironclad-a5-2QLU3RCWKWUF9": Outcome(51),
    "ironclad-a5-3IL3USW6AC0L8": Outcome(21),
    "ironclad-a5-569IFHD9KKBFN": Outcome(22),
    "ironclad-a5-TY8Z3XK28SDW": Outcome(50),
    "ironclad-a9-2VYHD50HYT40P": Outcome(16),
    "ironclad-a9-3A1S8JTMVVV7F": Outcome(
        0, gap=(5, "it resumes a save on floor 20, and lacks the floors before")
    ),
    "ironclad-a9-4AI93F7XMMZC4": Outcome(39),
    "ironclad-a9-4E3U4WGTUR0H6": Outcome(50),
    "ironclad-a9-4G053N7JX6MGJ": Outcome(16),
    "ironclad-a9-9U3XKSAHE4B9": Outcome(47),
    "ironclad-a9-I3YACLIRJ9X6": Outcome(33),
    "ironclad-a9-II2C9IEVGWXT": Outcome(51),
    "silent-a9-19MB0C7LHFVJ1": Outcome(45, out_of_step=(29, 31, 32, 33)),
    "silent-a9-32HEZ2N6XIT7R": Outcome(24),
    "silent-a9-4D5ZMTA3DX8LN": Outcome(50, out_of_step=(28,)),
    "watcher-a0-12PLB5XWG1G27": Outcome(37),
    "watcher-a0-14CPHNFC4M8IH": Outcome(31, out_of_step=(24, 30)),
    "watcher-a0-1PGMDKM10KK44": Outcome(51),
    "watcher-a0-1YI039M2VT2L5": Outcome(27),
    "watcher-a0-23GKHG1F0C0WN": Outcome(
        39, gap=(1511, "a mouse click picks a card, and its reply comes in mid-animation")
    ),
    "watcher-a0-2527Y0KI9MG8Q": Outcome(24),
    "watcher-a0-26L65ESIEDTS6": Outcome(23),
    "watcher-a0-27DRQ0WB4GQTT": Outcome(7),
    "watcher-a0-2B19KYH5VMLCX": Outcome(16),
    "watcher-a0-2I1UCYPM7IBCG": Outcome(25),
    "watcher-a0-2JVFEIQM5ZF2I": Outcome(33),
    "watcher-a0-2UDQ919HR4VJU": Outcome(45, out_of_step=(41, 42)),
    "watcher-a0-2XFPWIYS2407G": Outcome(12),
    "watcher-a0-35BXBGABTXN9D": Outcome(11),
    "watcher-a0-3LKIL1FGKJARX": Outcome(22),
    "watcher-a0-438HKAXL44Y69": Outcome(29),
    "watcher-a0-47TRSN3GDT0PQ": Outcome(8),
    "watcher-a0-49V819I9YKNME": Outcome(33, out_of_step=(20,)),
    "watcher-a0-4RR19U6NIHZJR": Outcome(22),
    "watcher-a0-5BWHTYESFCPE6": Outcome(22),
    "watcher-a0-BXKD9VL3G01W": Outcome(39),
    "watcher-a0-IN55S69LZNTW": Outcome(16),
    "watcher-a0-PI7ZM0KX5JNQ": Outcome(16),
    "watcher-a0-UD9NG8BAR6PY": Outcome(16),
    "watcher-a0-WGPVHIJV67ZS": Outcome(16),
    "watcher-a0-YRVLRZBDR03A": Outcome(23, out_of_step=(19,)),
}


def log(name):
    (path,) = real_data(f"traces/{name}.jsonl.xz")
    return read(path)


def test_every_log_has_an_outcome():
    paths = [path for path in real_data("traces/*") if trace_format(path) == "claudeslays"]
    assert {path.name.removesuffix(".jsonl.xz") for path in paths} == set(OUTCOMES)


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_log_matches_to_its_end_or_to_its_gap(name):
    result, expected = replay(*log(name)), OUTCOMES[name]
    stop = result.stop and result.stop.line
    assert (result.floor, stop) == (expected.floor, expected.gap and expected.gap[0]), (
        result.problem
    )
    # A looser reading must not come to hide a fault on a floor that never needed one.
    loose = [floor for floor, reading in result.readings.items() if reading >= Reading.LATE]
    assert tuple(loose[:-1] if expected.gap else loose) == expected.out_of_step


@pytest.mark.parametrize("field", ["hp", "gold", "block", "energy", "hand", "enemies"])
def test_no_reading_explains_away_a_wrong_state(field):
    header, records = log("ironclad-a0-13I0EKVKMQJEI")
    line = next(
        n for n, record in enumerate(records) if n > 50 and "hand" in record.get("state", ())
    )
    state = records[line]["state"]
    if field == "hand":
        state["hand"][0] = "Apotheosis"
    elif field == "enemies":
        state["enemies"][0]["hp"] += 1
    else:
        state[field] += 1
    assert replay(header, records).stop.line == line - 1

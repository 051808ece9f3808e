import lzma

import pytest

from spire_mcp.bridge import wire
from spire_mcp.bridge.commands import End, Look
from spire_mcp.bridge.recording.recordings import (
    Header,
    Recorder,
    RecordingError,
    read_exchanges,
    read_header,
)

HEADER = b'{"recording":1,"character":"DEFECT","ascension":3,"seed":"ABC"}\n'
MENU = wire.State(["start", "state"], ready_for_command=True, in_game=False)
REFUSED = wire.Error("no", ready_for_command=True)


def read(path):
    return read_header(path), [(each.command, each.replies) for each in read_exchanges(path)]


def record(path, append=False):
    recorder = Recorder(path, Header(character="DEFECT", ascension=3, seed="ABC"), append)
    recorder.received(MENU)
    recorder.sent(End())
    recorder.received(b'{"error": "no",\n "ready_for_command": true, "unknown": 1}')
    recorder.received(MENU)
    recorder.sent(Look())
    recorder.close()
    return path


@pytest.mark.parametrize("name", ["run.jsonl", "run.jsonl.xz"])
def test_what_is_written_is_read(tmp_path, name):
    header, exchanges = read(record(tmp_path / name))
    assert header.start_line == "start DEFECT 3 ABC"
    assert exchanges == [(None, [MENU]), ("end", [REFUSED, MENU]), ("state", [])]


def test_a_recording_is_carried_on_but_never_overwritten(tmp_path):
    path = record(tmp_path / "run.jsonl", append=True)
    with pytest.raises(FileExistsError):
        record(path)
    _, exchanges = read(record(path, append=True))
    assert [command for command, _ in exchanges] == [None, "end", "state", "end", "state"]


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    clean, saved = record(tmp_path / "clean.jsonl"), tmp_path / "saved.jsonl"
    saved.write_bytes(b"\xef\xbb\xbf" + clean.read_bytes().replace(b"\n", b"\r\n\r\n").rstrip())
    assert read(saved) == read(clean)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.jsonl", b"", "does not begin with a recording's header"),
        ("a.jsonl", b"\xff\xfe{\x00", "line 1: bad header"),
        ("a.jsonl", b'{"recording":2}', "has format 2"),
        ("a.jsonl", HEADER.replace(b"ABC", b"A C"), r"bad header.*\$.seed"),
        ("a.jsonl", HEADER + b"{}", "line 2: expected either `send` or `recv`"),
        ("a.jsonl", HEADER + b'\n{"recv":{"in_game":', "line 3: .*truncated"),
        ("a.jsonl", HEADER + b'{"recv":{}}', "line 2: .*available_commands"),
        ("a.jsonl", HEADER + b"[" * 100_000, "line 2: .*levels deep"),
        ("a.xz", HEADER, "is damaged"),
        ("a.xz", lzma.compress(HEADER)[:-30], "is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, name, content, reason):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(RecordingError, match=reason):
        read(tmp_path / name)


def test_an_endless_line_is_not_unpacked(tmp_path):
    (tmp_path / "a.xz").write_bytes(lzma.compress(HEADER + b" " * 2 * wire.MAX_BYTES, preset=0))
    with pytest.raises(RecordingError, match=r"line 2: .*longer than"):
        read(tmp_path / "a.xz")

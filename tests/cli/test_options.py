"""Settings from flags and files, as people really write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.minting import standard_seeds
from spire_mcp.runner.options import load_settings


def write(path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return str(path)


def test_the_defaults_are_the_papers():
    s = load_settings()
    main = ("ironclad", 20, "themed", "rngfix", "consolidate")
    assert (s.character, s.ascension, s.reskin, s.rng, s.memory) == main


def test_the_standard_list_never_changes():
    assert load_settings({"seeds": "3"}).seeds == ("DHHBJPEMN3QR", "AG3V23LLAMA9", "RAL9ZIK5INT9")
    assert load_settings({"seeds": "2000"}).seeds == standard_seeds(
        2000
    )  # As the game spells them.


def test_fresh_seeds_are_minted_once_for_a_folder(tmp_path):
    first, again, other = (load_settings({"seeds": "fresh", "out": tmp_path / n}) for n in "aab")
    assert first.minted and len(first.seeds) == 10
    assert first.seeds == again.seeds != other.seeds


@pytest.mark.parametrize(
    "text",
    [
        "ABC\n10\n0123\n",
        "\ufeffabc\r\n\r\n1O\r\n123",
        'Seed\r"ABC"\r"10"\r"123"\r',
        "ABC; 10;\t123;; # mine\n",
        '["ABC", "10", "123"]',
        "- ABC\n- 10\n- 123\n",
    ],
)
def test_a_seed_file_however_it_was_saved(tmp_path, text):
    assert load_settings({"seeds": write(tmp_path / "s.txt", text)}).seeds == ("ABC", "10", "123")


def test_a_config_however_it_was_saved(tmp_path):
    write(tmp_path / "guide.txt", "Be brave.")
    text = "\ufeffCharacter: The Silent\r\nASCENSION: '5'\r\n\r\nseed: 0123\r\nguide: guide.txt\r\n"
    config = write(
        tmp_path / "c.yaml", text + "reskin: Permuted_Themed\r\nprotocol: Yes\r\nname:\r\n"
    )
    s = load_settings({"ascension": 0, "rng": "vanilla"}, {"config": config, "character": "defect"})
    assert (s.character, s.ascension, s.rng, s.seeds) == ("defect", 5, "vanilla", ("123",))
    assert (s.reskin, s.protocol, s.guide) == ("permuted-themed", True, tmp_path / "guide.txt")
    assert load_settings({"config": config, "seeds": "A,B"}).seeds == ("A", "B")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ascention: 3", "did you mean ascension"),
        ("ascension: 21", "ascension: should be less than or equal to 20"),
        ("ascension: 1\nascension: 2", "line 2: ascension is given twice"),
        ("character: [", "line"),
        ("- a list", "name: value"),
        ("seeds: A,a", "listed twice"),
        ("seeds: 0", "from 1 to"),
        ("seeds: {a: b}", "write a count"),
        ("seed: -3047511808784702860", "too long"),
        ("seed: A\nseeds: 3", "not both"),
        ("game: cloud", "write embedded"),
        ("reskin: fancy", "or a file"),
        ("a: " + "[" * 5000, "nest"),
        ("a: &a [x]\nb: *a", "alias"),
        ("#" * 4_000_001, "over the limit"),
        ("name: é".encode("utf-16"), "save it as UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_config_names_its_fault(tmp_path, text, cause):
    with pytest.raises(BadInput, match=cause):
        load_settings({"config": write(tmp_path / "c.yaml", text)})


@given(st.text(st.characters(exclude_characters="/\\"), max_size=300))
def test_any_text_is_a_seed_list_or_is_refused(text):
    try:
        seeds = load_settings({"seeds": text}).seeds
    except BadInput:
        return
    assert seeds and load_settings({"seeds": list(seeds)}).seeds == seeds


def test_a_configs_game_folder_counts_from_the_file(tmp_path):
    config = write(tmp_path / "c.yaml", "game: files:io\n")
    assert load_settings({"config": config}).game == f"files:{tmp_path / 'io'}"

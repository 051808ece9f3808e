"""A user's mapping file."""

import pytest

from spire_mcp.reskins.files import MAX_BYTES, to_yaml
from spire_mcp.reskins.load import BUILT_IN, load_reskin
from spire_mcp.reskins.mapping import BadReskin

CLEAN = "names:\n  card:\n    Bash: Café Blow\n    Strike_R: Chop\n"


@pytest.fixture
def load(tmp_path):
    def load(content):
        file = tmp_path / "mine.yaml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_reskin(str(file))

    return load


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_built_in_mapping_reads_back_the_same(load, name):
    reskin = load_reskin(name, "007")
    assert load(to_yaml(reskin.mapping)).mapping == reskin.mapping


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n"),
        "---\n# mine\nVersion: 1\n" + CLEAN,
        "Names:\n  Cards:\n    bash: Café  Blow\n    STRIKE_R: Chop\n    Anger:\n",
        '{"names": {"card": {"Bash": "Café Blow", "Strike_R": "Chop"}}}',
    ],
)
def test_a_file_as_people_save_it_means_the_same(load, content):
    assert load(content).mapping == load(CLEAN).mapping


def test_a_real_name_as_key_names_every_thing_of_that_name(load):
    reskin = load("names: {card: {Strike: No, Claw: 7, 'mod:X': Mine}}")
    ids = ["Strike_R", "Strike_P", "Gash", "mod:X"]
    assert [reskin.name("card", id) for id in ids] == ["No", "No", "7", "Mine"]


def test_a_gap_gets_nonsense_unless_the_file_says_to_keep_names(load):
    assert "Anger" not in load(CLEAN).scan("Anger")
    assert load("Unlisted: Keep\n" + CLEAN).scan("Anger, Bash") == "Anger, Café Blow"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "must hold `key: value`"),
        ("card: {Bash: X}", "`names` must hold"),
        ("version: 2\n" + CLEAN, "version"),
        ("colour: red\n" + CLEAN, "colour"),
        ("names: {spell: {}}", "'spell' is not one of the kinds"),
        (CLEAN + "    Bash: Other\n", "line 5: 'Bash' is given twice"),
        (CLEAN + "    bash: Other\n", "named both"),
        (CLEAN + "NAMES: {}\n", "given twice"),
        (CLEAN + "    Anger: chop\n", "both shown as"),
        (CLEAN + "  relic: {Anchor: Chop}\n", "both shown as"),
        (CLEAN + "\tAnger: X\n", "line 5"),
        (CLEAN + "    Anger: [X]\n", "line 5: expected `key: value`"),
        (CLEAN + "    Anger: X+\n", "none of them"),
        (CLEAN + '    Anger: "\\e[2J"\n', "printable"),
        (CLEAN + f"    Anger: {'x' * 61}\n", "at most 60"),
        ("a: &a {}\nb: *a", "alias"),
        pytest.param("{a: " * 100_000, "nested too deeply", id="deep"),
        pytest.param("#" * (MAX_BYTES + 1), "at most 1,000,000 bytes", id="large"),
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(load, content, cause):
    with pytest.raises(BadReskin, match=r"mine\.yaml") as refusal:
        load(content)
    assert cause in str(refusal.value)

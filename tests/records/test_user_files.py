"""Seed lists, banks, configs and skills, as people write them."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from spire_mcp.clients.reference.bounded.skills import read_skills
from spire_mcp.records.bank import read_bank_file
from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.minting import standard_seeds
from spire_mcp.reskins.files import read_mapping
from spire_mcp.reskins.mapping import BadReskin
from spire_mcp.runner.options import load_settings


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("files") / "saved.txt"

    def saved(text):
        path.write_bytes(text.encode())
        return path

    return saved


def seeds_in(path):
    return load_settings({"seeds": str(path)}).seeds


LAYOUTS = [
    "My favourites\n{0}\n{1}\n",
    "Favourites:\n---\n* {0}\n* {1}\n\nGood luck with these\n",
    "1. {0}\n2) {1}\n",
    "1 {0}\n2\t{1}\n",
    "0,{0}\n1,{1}\n",
    "Ascension20 seeds\n{0}\n{1}\n",
    "1: {0} (good start)\n2 - {1} - 3 elites, A20\n",
    "{0} - fun\n{1} // not fun\n",
    "{0}: 2 shops\n{1}  # mine\n",
    'Exported 2 May\n\n#;Note;Seed;Floor\n1;"good; easy";{0};20\n;;;\n2;;{1};7\n',
    "| n | seed |\n|---|---|\n| 7 | {0} |\n| 9 | {1} |\n",
    "seeds: {0}, {1}\n",
]
BESIDE_DRAWN_SEEDS = [
    "Ironclad seeds for A20\n{0}\n{1}\n",
    "my favourites\n{0} good start\nHard one: {1}\n",
    "{0},good\n{1},bad\n",
    "1 {0}\n3 {1}\nSee run Ironclad20\n",
    "Seed 1: {0}\nSeed 2: {1}\n",
]


@pytest.mark.parametrize("seeds", [("4JHCYD0W6ETVW", "DHHBJPEMNQRA"), ("22", "HELP")])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_seeds_of_a_list_are_played(saved, layout, seeds):
    assert seeds_in(saved(layout.format(*seeds))) == seeds


@pytest.mark.parametrize("layout", BESIDE_DRAWN_SEEDS)
def test_drawn_seeds_stand_out_from_any_words(saved, layout):
    assert seeds_in(saved(layout.format(*standard_seeds(2)))) == standard_seeds(2)


def test_row_numbers_may_have_gaps_but_numbers_may_be_seeds(saved):
    assert seeds_in(saved("1 ABC\n2 DEF\n4 GHI\n")) == ("ABC", "DEF", "GHI")
    assert seeds_in(saved("1 2\n3 4\n")) == ("1", "2", "3", "4")


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_no_drawn_seed_is_taken_for_a_word(saved, case):
    seeds = standard_seeds(1000)
    assert any(seed.isalpha() for seed in seeds)
    assert seeds_in(saved(case("\n".join(seeds)))) == seeds


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Favourites\n22\n", 1),
        ("FAVOURITES\n4JHCYD0W6ETVW\n", 1),
        ("4JHCYD0W6ETVW\nenjoy\n", 2),
        ("4JHCYD0W6ETVW,20\nDHHBJPEMN3QR,7\n", 1),
        ("4JHCYD0W6ETVW\nEND OF LIST\n", 2),
        ("Ascension20\n4JHCYD0W6ETVW\n", 1),
        ("7\n\n22 good start\n", 3),
        ("1 - 4JHCYD0W6ETVW\n5 - DHHBJPEMN3QR\n", 1),
    ],
)
def test_a_line_in_doubt_is_named(saved, text, line):
    with pytest.raises(BadInput, match=f"line {line}: cannot tell"):
        seeds_in(saved(text))


@pytest.mark.parametrize(
    "text",
    [
        "Rule #1 is to block",
        "#1 rule: count the # of hits",
        'Act 1: "block" first',
        "Mind the order.  #1 is to block",
        '"Block" beats "hit"',
        "'Tis the enemy's turn",
        "!important *always* &so on",
        "[draft] {x} 50% @ C:\\new 🙂",
        "> 20 HP | rest",
        "- is a dash",
    ],
)
def test_a_banks_text_is_read_as_written(saved, text):
    file = saved(f"# Mine\r\nRule #1: {text}\r\n\r\nlast: {text}  # a comment")
    assert read_bank_file(file) == {"Rule #1": text, "last": text}


_WORDS = st.text("ab #:'\"\n-|é", max_size=12)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.dictionaries(_WORDS, _WORDS, min_size=1, max_size=3),
    st.sampled_from([None, "|", ">", '"', "'"]),
    st.sampled_from([False, True]),
)
def test_a_bank_that_a_yaml_library_wrote_reads_the_same(saved, bank, style, flow):
    text = yaml.safe_dump(bank, default_style=style, default_flow_style=flow, width=8)
    assert read_bank_file(saved(text)) == yaml.safe_load(text)


def test_a_banks_fault_is_named_by_its_line(saved):
    with pytest.raises(BadInput, match="line 4: a is given twice"):
        read_bank_file(saved("a: one\n  more\n\na: two\n"))


def test_a_config_and_a_skill_keep_a_number_sign_in_their_texts(saved):
    config = saved("name: Run #2  # mine\nascension: 5 #20 is hard\ncharacter: the silent # why\n")
    read = load_settings({"config": config})
    assert (read.name, read.ascension, read.character) == ("Run #2", 5, "silent")
    [skill] = read_skills(
        saved("- name: Rule #1\n  text: Count the # of hits.\n  priority: 7 # low")
    )
    assert (skill.name, skill.text, skill.priority) == ("Rule #1", "Count the # of hits.", 7)


@pytest.mark.parametrize("value", ["Act 1: block", '"Block" first', "!do block", "&so on"])
def test_a_value_that_yaml_cannot_read_whole_is_refused_with_advice(saved, value):
    with pytest.raises(BadInput, match="in quotes"):
        read_skills(saved(f"- name: a\n  text: {value}\n"))


@pytest.mark.parametrize("name", ["Unit #7", "!Bang bang", "Blow: heavy"])
def test_a_reskins_name_is_never_cut_short(saved, name):
    with pytest.raises(BadReskin, match=r"line 3.*quote"):
        read_mapping(saved(f"names:\n  cards:\n    Bash: {name}\n"))
    quoted = read_mapping(saved(f'names:\n  cards:\n    Bash: "{name}" #1\n'))
    assert quoted.names["card"]["Bash"] == name

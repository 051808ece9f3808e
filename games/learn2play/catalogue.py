"""The benchmark's games: which the checkout has, and the paper's figures for each."""

import difflib
from functools import cache
from pathlib import Path

import msgspec

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import read_text
from spire_mcp.records.options.traits import Traits
from spire_mcp.records.settings import Settings

ENTRY_POINT = "play.py"
REGISTRY = "default_seeds.json"
# These mean nothing here, so logs leave them out. A fixed value keeps them from parting cohorts.
_IGNORED = {"character": "ironclad", "ascension": 0, "reskin": "none", "rng": "vanilla"}
_SPIRE_ONLY = (
    "notes", "actions", "choices", "bestiary", "router", "ladder", "bot", "record", "headless",
)  # fmt: skip
_SPIRE_VALUES = {
    "policy": ("greedy",),
    "memory": ("keep-notes",),
    "context": ("lean", "bounded"),
}
TRAITS = Traits(has_floors=False, unused=(*_IGNORED, *_SPIRE_ONLY))


class Facts(msgspec.Struct, frozen=True):
    reference: float = 100  # the score that counts as 100 %
    challenge: bool = False
    reshuffled: bool = False  # Each episode is laid out anew, under the same rules.

    @property
    def episodes(self) -> int:
        return 10 if self.challenge else 5

    @property
    def weight(self) -> int:
        return 3 if self.challenge else 1


class _Registry(msgspec.Struct):
    seeds: dict[str, int]


@cache
def papers_games() -> dict[str, Facts]:
    data = Path(__file__).with_name("games.yaml").read_bytes()
    return msgspec.yaml.decode(data, type=dict[str, Facts])


def game_id(settings: Settings) -> str:
    return settings.game.partition(":")[2]


def facts_of(game: str) -> Facts:
    """A game that the paper lacks keeps its raw score."""
    return papers_games().get(game, Facts())


def registered_seeds(checkout: Path | None) -> dict[str, int]:
    if checkout is None:
        raise BadInput("a Learn2Play game needs --checkout, the folder of your own copy")
    if not (checkout / ENTRY_POINT).is_file():
        raise BadInput(f"{checkout} is not a Learn2Play checkout: it has no {ENTRY_POINT}")
    try:
        return msgspec.json.decode(read_text(checkout / REGISTRY), type=_Registry).seeds
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{checkout / REGISTRY} is damaged: {error}") from None


def completed(settings: Settings) -> Settings:
    """The settings checked, with the paper's seed and episodes where none are given."""
    for name in _SPIRE_ONLY:
        if getattr(settings, name) != Settings.model_fields[name].default:
            raise BadInput(f"--{name} does not apply to a Learn2Play game")
    for name, values in _SPIRE_VALUES.items():
        if (value := getattr(settings, name)) in values:
            raise BadInput(f"--{name} {value} does not apply to a Learn2Play game")
    registered = registered_seeds(settings.checkout)
    game = game_id(settings).strip().lower().replace("-", "_")
    if game not in registered:
        known = difflib.get_close_matches(game, registered, 1) or registered
        raise BadInput(f"the checkout has no game {game!r:.60}; it has {', '.join(known)}")
    seeds = settings.seeds or (str(registered[game]),)
    episodes = settings.episodes or (len(seeds) if len(seeds) > 1 else facts_of(game).episodes)
    chosen = {"game": f"learn2play:{game}", "seeds": seeds, "episodes": episodes}
    return settings.model_copy(update=_IGNORED | chosen).for_game(TRAITS)

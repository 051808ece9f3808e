"""The paper's mod list, and where each mod comes from."""

from collections.abc import Iterable, Mapping

from spire_mcp.bridge.live.steam.install import InstalledMod

FORK = "CommunicationModPlus"
STOCK = "CommunicationMod"
RNG_FIX = "rngFix"

_WORKSHOP = "subscribe at https://steamcommunity.com/sharedfiles/filedetails/?id="
_SEARCH = "subscribe at https://steamcommunity.com/workshop/browse/?appid=646570&searchtext="
_BUILD = "put its jar in the game's mods folder; it is built from https://github.com/"

LOADER_SOURCE = f"{_WORKSHOP}1605060445"
# In the order in which they are loaded.
SOURCES = {
    "basemod": f"{_WORKSHOP}1605833019",
    "stslib": f"{_WORKSHOP}1609158507",
    FORK: f"{_BUILD}spirebench/CommunicationModPlus",
    STOCK: f"{_WORKSHOP}2131373661",
    RNG_FIX: f"{_SEARCH}RNG+Fix",
    "permNeow": f"{_BUILD}BadVexon/permNeow",
    "superfastmode": f"{_SEARCH}SuperFastMode",
    "RelicStats": f"{_SEARCH}Relic+Stats",
    "fast-multicast": f"{_SEARCH}Fast+Multicast",
}


def wanted(installed: Mapping[str, InstalledMod], rng: str) -> list[str]:
    """The ids to load if they are there. The fork and the stock mod exclude each other."""
    unwanted = [STOCK if FORK.lower() in installed else FORK]
    unwanted += [] if rng == "rngfix" else [RNG_FIX]
    return [name for name in SOURCES if name not in unwanted]


def chosen(installed: Mapping[str, InstalledMod], rng: str) -> list[InstalledMod]:
    return [installed[name.lower()] for name in wanted(installed, rng) if name.lower() in installed]


def missing(installed: Mapping[str, InstalledMod], rng: str) -> dict[str, str]:
    """Each wanted mod that is not there, with the fix."""
    fixes = {n: SOURCES[n] for n in wanted(installed, rng) if n.lower() not in installed}
    if RNG_FIX in fixes:
        fixes[RNG_FIX] += " or play with --rng vanilla"
    return fixes


def is_needed(name: str, loaded: Iterable[InstalledMod]) -> bool:
    """Without rngFix, when it is asked for, each seed would silently be another run."""
    return name in ("basemod", STOCK, RNG_FIX) or any(name in mod.needs for mod in loaded)

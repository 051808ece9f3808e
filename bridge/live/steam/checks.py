"""What `doctor` looks at on disk. Each finding comes with its fix."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from spire_mcp.bridge.live import disk
from spire_mcp.bridge.live.channel_folder import make_private
from spire_mcp.bridge.live.steam import mods, store_python
from spire_mcp.bridge.live.steam.install import Install
from spire_mcp.bridge.live.steam.launcher import JAVA_FIX, XVFB_FIX
from spire_mcp.bridge.live.steam.mod_config import ModConfig, user_configs
from spire_mcp.records.io.atomic import write_whole

_JAVA_SECONDS = 20


class CheckResult(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    fact: str
    fix: str = ""


def check_java(install: Install) -> CheckResult:
    if (java := install.java()) is None:
        return CheckResult("FAIL", "Java", "none was found", JAVA_FIX)
    try:
        run = subprocess.run([java, "-version"], capture_output=True, timeout=_JAVA_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        return CheckResult("FAIL", "Java", f"{java} does not run: {error}", JAVA_FIX)
    found = re.search(r'version "(.+?)"', (run.stderr + run.stdout).decode(errors="replace"))
    version = found[1] if found else "of no known version"
    if version.startswith("1.8"):
        return CheckResult("ok", "Java", f"{version} at {java}")
    return CheckResult("FAIL", "Java", f"{java} is {version}, and the mods need Java 8", JAVA_FIX)


def check_mods(install: Install, rng: str) -> Iterator[CheckResult]:
    if loader := install.loader():
        yield CheckResult("ok", "ModTheSpire", str(loader))
    else:
        yield CheckResult("FAIL", "ModTheSpire", "missing", mods.LOADER_SOURCE)
    installed = install.mods()
    if chosen := mods.chosen(installed, rng):
        yield CheckResult("ok", "Mods", ", ".join(map(str, chosen)))
    for name, fix in mods.missing(installed, rng).items():
        if mods.is_needed(name, chosen):
            yield CheckResult("FAIL", name, "missing", fix)
        else:
            yield CheckResult("note", name, "in the paper's list, but not needed", fix)
    if rng != "rngfix" and mods.RNG_FIX.lower() not in installed:
        fact = "needed only for --rng rngfix, which serve and bench default to"
        yield CheckResult("note", mods.RNG_FIX, fact, mods.SOURCES[mods.RNG_FIX])
    if mods.FORK.lower() not in installed:
        fact = "the paper's mod, which shows each enemy's move, but not needed"
        yield CheckResult("note", mods.FORK, fact, mods.SOURCES[mods.FORK])


def check_display() -> CheckResult:
    if xvfb := shutil.which("xvfb-run"):
        return CheckResult("ok", "Xvfb", xvfb)
    return CheckResult("FAIL", "Xvfb", "xvfb-run was not found", XVFB_FIX)


def check_settings(install: Install) -> Iterator[CheckResult]:
    """The user's own settings, which count only when attaching."""
    path = install.preferences() / "STSGameplaySettings"
    try:
        settings = dict(json.loads(path.read_text(encoding="utf-8-sig")))
    except (OSError, ValueError, TypeError):
        yield CheckResult("note", "Language", f"{path} cannot be read", "start the game once")
        return
    if (language := settings.get("LANGUAGE", "ENG")) == "ENG":
        yield CheckResult("ok", "Language", "English")
    else:
        fact = f"{language}, in which event text can be neither renamed nor read reliably"
        yield CheckResult("FAIL", "Language", fact, "choose English in the game's settings")
    if settings.get("Fast Mode") != "true":
        fact = "off, so a new card may reach the deck late"
        yield CheckResult("note", "Fast Mode", fact, "turn it on in the game's settings")


def check_config(install: Install, channel: Path, fix: bool) -> Iterator[CheckResult]:
    """The user's config of each of the two mods that is installed."""
    installed = install.mods()
    if fix:
        make_private(channel)
        write_whole(channel / disk.GAME_NOTE, str(install.folder).encode())
    if channel.is_dir():
        channel = store_python.real_folder(channel)
    for mod in (name for name in (mods.FORK, mods.STOCK) if name.lower() in installed):
        config = ModConfig(user_configs(), mod, channel)
        faults = config.faults()
        if not faults:
            yield CheckResult("ok", "Config", str(config.path))
        elif fix:
            kept = f"; the old one is {_back_up(config.path)}" if config.path.exists() else ""
            config.write()
            yield CheckResult("ok", "Config", f"wrote {config.path}{kept}")
        else:
            fact = f"{config.path} does not lead to {channel}: see {', '.join(faults)}"
            yield CheckResult("FAIL", "Config", fact, "run this again with --fix")


def _back_up(path: Path) -> Path:
    copy = path.with_name(f"{path.name}.{datetime.now():%Y%m%d-%H%M%S-%f}.bak")
    shutil.copy2(path, copy)
    store_python.move_into_view(copy)
    return copy

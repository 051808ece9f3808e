"""From options, as a command line or a Python call gives them, to checked settings."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import user_path
from spire_mcp.records.options.minting import minted_nonce
from spire_mcp.records.options.seeds import choose_seeds
from spire_mcp.records.settings import PATH_SETTINGS, Settings, read_config, validate
from spire_mcp.runner.games import game_for


def load_settings(*layers: Mapping[str, Any]) -> Settings:
    """Settings from layers of values, each winning over those before it and over its `config`.

    A command passes its own defaults, then its options. None stands for a value not given.
    """
    values: dict[str, Any] = {}
    for layer in layers:
        given = {
            key: os.fspath(value) if isinstance(value, os.PathLike) else value
            for key, value in layer.items()
            if value is not None
        }
        if config := given.pop("config", None):
            values |= _one_seed_setting(read_config(user_path(str(config))))
        values |= _one_seed_setting(given)
    if given_by_game := values.keys() & {"traits", "origins"}:
        raise BadInput(f"unknown setting {given_by_game.pop()!r}")
    if values.get("start") and values.get("suite"):
        raise BadInput("give --start or --suite, not both")
    for option in ("start", "suite"):
        if (
            values.get(option)
            and validate({"game": values.get("game", "embedded")}).game != "embedded"
        ):
            raise BadInput(
                f"--{option} sets up the game in our engine, so it needs --game embedded"
            )
    if values.get("suite"):
        from spire_mcp.runner.suites.files import find_suite, suite_settings  # loads the engine

        suite = find_suite(str(values["suite"]), values.get("character"))
        values |= _agreed(suite_settings(suite), values, "suite")
        values.setdefault("memory", "none")
    if values.get("start"):
        from spire_mcp.runner.starts import start_settings  # It loads the engine.

        reskin = validate({"reskin": values["reskin"]}).reskin if "reskin" in values else None
        values |= _agreed(start_settings(str(values["start"]), reskin), values, "start")
    spec = values.pop("seeds", ())
    for key in PATH_SETTINGS:
        if isinstance(values.get(key), str):
            values[key] = user_path(values[key])
    values["minted"] = isinstance(spec, str) and spec.strip().lower() == "fresh"
    settings = validate(values)
    values["seed_nonce"] = minted_nonce(settings.out) if settings.minted else ""
    if isinstance(spec, str | int):
        spec = choose_seeds(str(spec), settings.out)
    elif not isinstance(spec, list | tuple):
        raise BadInput("seeds: write a count, a list, a file's name or fresh")
    if settings.ladder:
        values.setdefault("ascension", 0)
    game = game_for(settings)
    settings = game.complete(validate(values | {"seeds": _as_shown(spec, game.seed_as_shown)}))
    if settings.suite and settings.remix:  # Last, so that nobody waits to be told of a mistake.
        from spire_mcp.runner.suites.remixes import with_remix_pars

        return with_remix_pars(settings, suite)
    return settings


def first_game_defaults(options: Mapping[str, Any]) -> dict[str, Any]:
    """The defaults of `play` and `install`, in place of the paper's."""
    settings = load_settings(options)
    easier = {"ascension": 0, "reskin": "none", "rng": "vanilla"}
    if settings.protocol or settings.origins:
        return {}
    return {name: value for name, value in easier.items() if name not in settings.traits.unused}


def _agreed(fixed: dict[str, Any], given: Mapping[str, Any], option: str) -> dict[str, Any]:
    """The settings that an option fixes, unless the user has asked for others."""
    if "seeds" in given:
        raise BadInput(f"--{option} brings its own seeds: leave out --seed and --seeds")
    names = [
        name
        for name in ("character", "ascension", "rng", "remix")
        if name in given and name in fixed
    ]
    asked = validate({name: given[name] for name in names})
    for name in names:
        if getattr(asked, name) != fixed[name]:
            has, wanted = ("none" if it == "" else it for it in (fixed[name], getattr(asked, name)))
            raise BadInput(f"this --{option} has --{name} {has}, not {wanted}")
    return fixed


def _one_seed_setting(layer: dict[str, Any]) -> dict[str, Any]:
    if "seed" in layer:
        if "seeds" in layer:
            raise BadInput("give seed or seeds, not both")
        layer["seeds"] = [layer.pop("seed")]
    return layer


def _as_shown(written: Iterable[Any], spell: Callable[[str], str]) -> tuple[str, ...]:
    seeds: dict[str, None] = {}
    for text in (str(seed).strip() for seed in written):
        try:
            seed = spell(text)
        except ValueError as error:
            raise BadInput(str(error)) from None
        if seed in seeds:
            raise BadInput(f"seed {text} is listed twice; to repeat one seed, use --episodes")
        seeds[seed] = None
    return tuple(seeds)

"""`spire-mcp bench`: play cohorts, and print their scores."""

from pathlib import Path
from typing import Annotated, Any

import typer

from spire_mcp.cli.options import load_settings, shared_options
from spire_mcp.records.cohort import Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.records.player import KINDS
from spire_mcp.records.settings import Settings
from spire_mcp.runner.sweep import read_sweep

Text = str | None
_BOUNDED = "With --context bounded"
_WITHOUT_A_CLIENT = ("consolidate", "keep-notes", "none")


def _option(placeholder: str, text: str, panel: str) -> Any:
    return typer.Option(metavar=placeholder, help=text, rich_help_panel=panel)


@shared_options
def command(
    options: dict[str, Any],
    policy: Annotated[Text, _option("NAME", "first, random or greedy.", "Player")] = None,
    model: Annotated[
        Text, _option("PROVIDER:NAME", "A model, played by the reference client.", "Player")
    ] = None,
    host: Annotated[Text, _option("NAME", "claude-code, codex or opencode.", "Player")] = None,
    bot: Annotated[Text, _option("COMMAND", "A bot for CommunicationMod.", "Player")] = None,
    agent: Annotated[
        Text, _option("COMMAND", "An MCP client. It finds the server at $SPIRE_MCP_URL.", "Player")
    ] = None,
    base_url: Annotated[Text, _option("URL", "An OpenAI-compatible server.", "Model")] = None,
    effort: Annotated[
        Text, _option("LEVEL", "low, medium, high, xhigh or max (default).", "Model")
    ] = None,
    context: Annotated[
        Text, _option("KIND", "floor (default), continuous, lean or bounded.", "Model")
    ] = None,
    context_window: Annotated[
        Text, _option("TOKENS", "For a model whose window is not published.", "Model")
    ] = None,
    router: Annotated[
        Text, _option("PART=POLICY,...", "Give combat, rewards, events or path away.", "Model")
    ] = None,
    retries: Annotated[
        Text, _option("N", "Of a failed model call, or restarts of a host (default 5).", "Model")
    ] = None,
    layers: Annotated[
        Text, _option("LAYER=MODE,...", "Each layer on, off, frozen or strict.", _BOUNDED)
    ] = None,
    layer_tokens: Annotated[Text, _option("LAYER=N,...", "Each layer's budget.", _BOUNDED)] = None,
    skills: Annotated[
        Text, _option("KIND|FILE", "authored (default), self-filled, none, or a file.", _BOUNDED)
    ] = None,
    fast_model: Annotated[
        Text, _option("PROVIDER:NAME", "A model for routine screens.", _BOUNDED)
    ] = None,
    budget: Annotated[
        Text, _option("DOLLARS", "For all of the command's cohorts (default 20).", "Cost")
    ] = None,
    price: Annotated[
        Text, _option("IN,OUT[,CACHED[,WRITE]]", "Dollars per million tokens.", "Cost")
    ] = None,
    token_cap: Annotated[
        Text, _option("N", "The budget if the price is unknown (default 20000000).", "Cost")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the first request and an estimate.")
    ] = False,
    jobs: Annotated[Text, typer.Option(metavar="N", help="Runs side by side.")] = None,
    ray: Annotated[
        Text, typer.Option(metavar="ADDRESS", help="Play on a Ray cluster: HOST:PORT or auto.")
    ] = None,
    server: Annotated[
        Text, typer.Option(metavar="URL", help="Play the runs of a `serve --http` instead.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
) -> None:
    """Play a cohort, or go on with it, and print its scores."""
    from spire_mcp.runner import benchmark

    flags = {
        "policy": policy, "model": model, "host": host, "bot": bot, "agent": agent,
        "base_url": base_url, "effort": effort, "context": context,
        "context_window": context_window, "router": router, "retries": retries,
        "budget": budget and budget.lstrip("$"), "price": price, "token_cap": token_cap,
        "jobs": jobs, "layers": layers, "layer_tokens": layer_tokens, "skills": skills,
        "fast_model": fast_model,
    }  # fmt: skip
    cohorts = planned_cohorts(options | flags)
    if dry_run:
        benchmark.preview(cohorts)
    elif server and ray:
        raise BadInput("give --server or --ray, not both")
    elif server:
        if own := sorted(options.keys() - {"out", "memory", "config"}):
            raise BadInput(f"with --server, --{own[0]} is an option of that server")
        raise typer.Exit(benchmark.play_at(server, cohorts, json))
    else:
        raise typer.Exit(benchmark.play(cohorts, json, ray))


def planned_cohorts(options: dict[str, Any]) -> list[Cohort]:
    """One cohort, or those of the sweep that the option `config` names. Options win over it."""
    config = options.pop("config", None)
    cohorts: dict[str, Cohort] = {}
    for arm, layers in read_sweep(Path(config).expanduser()) if config else [("", [])]:
        cohort = Cohort(_for_its_player([*layers, options]))
        if arm and cohort.name not in cohorts:
            typer.echo(f"{arm!r:.80} is the cohort {cohort.name}", err=True)
        cohorts.setdefault(cohort.name, cohort)
    return list(cohorts.values())


def _for_its_player(layers: list[dict[str, Any]]) -> Settings:
    seeds = {} if load_settings(*layers).is_learn2play else {"seeds": 10}  # It has its own seed.
    settings = load_settings(seeds | {"protocol": True}, *layers)
    if settings.player_kind is None:
        raise BadInput(f"say who plays, with one of --{', --'.join(KINDS)}")
    if settings.player_kind in ("policy", "bot"):  # They write nothing, so no run waits on another.
        settings = load_settings(seeds, *layers, {"memory": "none", "protocol": False})
    if settings.player_kind != "model" and settings.memory not in _WITHOUT_A_CLIENT:
        raise BadInput(f"--memory needs --model, unless it is {', '.join(_WITHOUT_A_CLIENT)}")
    if settings.player_kind == "model" and not settings.protocol and settings.consolidates:
        raise BadInput("--no-protocol asks for no memories: add --memory none")
    if settings.host:
        from spire_mcp.clients.hosts.player import as_installed

        settings = as_installed(settings)
    return settings

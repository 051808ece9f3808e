"""`spire-mcp bench`: play cohorts, and print their scores."""

from typing import Annotated, Any

import typer

from spire_mcp.cli.options import shared_options

Text = str | None
_SAMPLING = "Sampling (makes a score unofficial)"
_BOUNDED = "With --context bounded"


def _option(placeholder: str, text: str, panel: str) -> Any:
    return typer.Option(metavar=placeholder, help=text, rich_help_panel=panel)


@shared_options
def command(
    options: dict[str, Any],
    policy: Annotated[Text, _option("NAME", "first, random, greedy or expert.", "Player")] = None,
    search: Annotated[
        Text, _option("N", "Scales the expert's search (default 1).", "Player")
    ] = None,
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
        Text, _option("LEVEL", "low, medium, high, xhigh, max (default), or unset.", "Model")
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
    temperature: Annotated[Text, _option("T", "From 0 to 2.", _SAMPLING)] = None,
    top_p: Annotated[Text, _option("P", "From 0 to 1.", _SAMPLING)] = None,
    sampling_seed: Annotated[Text, _option("N", "The model's random seed.", _SAMPLING)] = None,
    max_tokens: Annotated[Text, _option("N", "Of a response (default 65536).", _SAMPLING)] = None,
    extra_body: Annotated[Text, _option("JSON", "More fields for each request.", _SAMPLING)] = None,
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
    given = options | locals()  # Each parameter is the keyword of the same name.
    del given["options"], given["json"], given["dry_run"]
    from spire_mcp.runner import benchmark
    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.present.output import print_scores

    if dry_run:
        typer.echo(benchmark.preview(given))
        return
    outcome = benchmark.play(given)
    if outcome.folders:
        print_scores(outcome.folders, verify_cohort, "json" if json else "table")
    raise typer.Exit(0 if outcome.finished else 130 if outcome.interrupted else 1)

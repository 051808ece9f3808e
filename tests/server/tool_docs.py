"""Writes the lists in docs/tools.md from the declarations: `python -m tests.server.tool_docs`."""

from spire_mcp.games.spire.tools import table
from spire_mcp.runner.games import GAMES
from spire_mcp.server.mcp.resources import prompts_of, resources_of
from spire_mcp.server.tools import common
from tests.needs import ROOT

PAGE = ROOT / "docs" / "tools.md"
START = "<!-- `python -m tests.server.tool_docs` writes the lists below. -->"
END = "<!-- End of the written part. -->"
TYPES = {
    "name": "text",
    "text": "long text",
    "integer": "whole number",
    "probability": "0 to 1",
    "names": "list of names",
    "actions": "list of `{tool, arguments}`",
}
OFFERED = {
    "pick_cards": "In free play, unless `--choices index`.",
    "give_up": "In free play, on the embedded game.",
    "choose_by_name": "Withdrawn by `--choices index`.",
    "compact": "Only with `--notes compact`, where it replaces the four note and memory tools.",
    "play_turn": "Withdrawn by `--actions single`.",
    "new_run": "Only in free play.",
    "end_batch": "Listed only to Claude Code.",
}
TEMPLATE = """\
{start}

## The paper's tools

| Tool | Does | Arguments (* required) |
|---|---|---|
{paper}

## Further tools

These are listed with `_meta` `spire-mcp/extra`, and the reference client does not offer them.

| Tool | Does | Arguments (* required) |
|---|---|---|
{extra}

For an agent host, each tool that can be skipped also takes `ack`: the code from the result that
stopped its last calls.

`get_state` and `lookup` have `readOnlyHint`. The tools that can delete or replace a note or memory
have `destructiveHint`: {destructive}.

## Resources

All are renamed by the reskin. Those that change with play announce it to subscribers.

| URI | Format | Content |
|---|---|---|
{resources}
| `game://compendium/{{name}}` | text | One entry, by its shown name. The name completes. |

## Prompts

| Name | Content |
|---|---|
{prompts}

{end}"""


def _argument(param):
    heading = f"`{param.name}`{'*' * param.required} ({TYPES[param.kind]})"
    return f"{heading}: {param.about}" if param.about else heading


def _tool(tool):
    does = f"{tool.about} {OFFERED.get(tool.name, '')}".strip()
    return f"| `{tool.name}` | {does} | {'<br>'.join(map(_argument, tool.params))} |"


def page():
    before, rest = PAGE.read_text(encoding="utf-8").split(START)
    lists = TEMPLATE.format(
        start=START,
        end=END,
        paper="\n".join(_tool(tool) for tool in (*table.TOOLS, common.end_batch) if not tool.extra),
        extra="\n".join(_tool(tool) for tool in (*table.TOOLS, common.end_batch) if tool.extra),
        destructive=", ".join(f"`{tool.name}`" for tool in table.TOOLS if tool.destructive),
        resources="\n".join(
            f"| `game://{name}` | {'JSON' if resource.is_json else 'text'} | {resource.about} |"
            for name, resource in resources_of(GAMES[0].load()).items()
        ),
        prompts="\n".join(
            f"| `{name}` | {about} |" for name, about in prompts_of(GAMES[0].load()).items()
        ),
    )
    return before + lists + rest.split(END)[1]


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")

"""Writes docs/tools.md from the declarations: `python -m tests.server.tool_docs`."""

from spire_mcp.server.resources import RESOURCES
from spire_mcp.server.surface import PROMPTS
from spire_mcp.server.tools import ACK, TOOLS
from tests.needs import ROOT

PAGE = ROOT / "docs" / "tools.md"
TYPES = {
    "name": "text",
    "text": "long text",
    "integer": "whole number",
    "probability": "0 to 1",
    "names": "list of names",
    "actions": "list of `{tool, arguments}`",
}
OFFERED = {
    "choose_by_name": "Withdrawn by `--choices index`.",
    "compact": "Only with `--notes compact`, where it replaces the four note and memory tools.",
    "play_turn": "Withdrawn by `--actions single`.",
    "new_run": "Only in free play.",
    "end_batch": "Listed only to Claude Code.",
}


def _tool(tool):
    arguments = "<br>".join(
        f"`{p.name}`{'*' if p.required else ''} ({TYPES[p.kind]}){': ' + p.about if p.about else ''}"
        for p in tool.params
    )
    return (
        f"| `{tool.name}` | {tool.about} {OFFERED.get(tool.name, '')}".rstrip()
        + f" | {arguments} |"
    )


def page():
    head = ["| Tool | Does | Arguments (* required) |", "|---|---|---|"]
    lines = [
        "# Tools, resources and prompts",
        "",
        "The server is named `game`. Results are plain text, and a call that was not carried out has",
        "`isError` set. [harness.md](harness.md) has the rules for calls and batches. This page is written",
        "by `python -m tests.server.tool_docs`.",
        "",
        "## The paper's tools",
        "",
        *head,
        *(_tool(tool) for tool in TOOLS.values() if not tool.extra),
        "",
        "## Further tools",
        "",
        "These are listed with `_meta` `spire-mcp/extra`, and the reference client does not offer them.",
        "",
        *head,
        *(_tool(tool) for tool in TOOLS.values() if tool.extra),
        "",
        f"For an agent host, each tool that can be skipped also takes `{ACK.name}`: {ACK.about.lower()}",
        "",
        "## Resources",
        "",
        "All are renamed by the reskin. Those that change with play announce it to subscribers.",
        "",
        "| URI | Format | Content |",
        "|---|---|---|",
        *(
            f"| `game://{name}` | {'JSON' if resource.is_json else 'text'} | {resource.about} |"
            for name, resource in RESOURCES.items()
        ),
        "| `game://compendium/{name}` | text | One entry, by its shown name. The name completes. |",
        "",
        "## Prompts",
        "",
        "| Name | Content |",
        "|---|---|",
        *(f"| `{name}` | {about} |" for name, about in PROMPTS.items()),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")

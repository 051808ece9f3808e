"""The built-in policies over many seeds, beside the paper's ten-seed means.

Usage: `python -m benchmarks.baselines [--seeds 1000] [--greedy-seeds 100] [bench's options]`.
"""

import argparse
import json
import subprocess
import tempfile

PAPER = {"first": 7.1, "random": 7.5}
CHARACTERS = ("ironclad", "silent", "defect", "watcher")


def row(policy: str, character: str, ascension: int, seeds: int, extra: list[str]) -> str:
    options = {"policy": policy, "character": character, "ascension": ascension, "seeds": seeds}
    with tempfile.TemporaryDirectory() as out:
        flags = [f"--{name}={value}" for name, value in options.items()]
        done = subprocess.run(
            ["spire-mcp", "bench", "--json", "--out", out, *flags, *extra], capture_output=True
        )
    [scores] = json.loads(done.stdout)["cohorts"]
    low, high = scores["floor_interval"]
    cells = [
        *options.values(),
        f"{scores['floor_mean']:.1f} ({low:.1f} to {high:.1f})",
        PAPER.get(policy, ""),
        " / ".join(f"{100 * rate:.0f}" for rate in scores["act_win_rates"][:3]),
        scores["harness_failures"],
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000)
    parser.add_argument("--greedy-seeds", type=int, default=100)
    options, extra = parser.parse_known_args()
    print(
        "| Policy | Character | Ascension | Seeds | Mean floor (95% interval) | Paper "
        "| Acts 1 / 2 / 3 won, % | Harness failures |\n|---|---|---|---|---|---|---|---|"
    )
    cohorts = [(policy, "ironclad", 20, options.seeds) for policy in PAPER]
    cohorts.append(("greedy", "ironclad", 20, options.greedy_seeds))
    cohorts += [("greedy", character, 0, options.greedy_seeds) for character in CHARACTERS]
    for cohort in cohorts:
        if cohort[-1]:
            print(row(*cohort, extra), flush=True)


if __name__ == "__main__":
    main()

# AgenticSTS's three cells that need no store, on its own game: ten runs each, one at a time.
#   spire-mcp bench --config examples/spire2/cells.yaml --model PROVIDER:NAME --out runs/cells
#   spire-mcp score runs/cells --analyses
#   spire-mcp compare runs/cells
# The mod cannot choose an ascension, so first select Ascension 0 for the Silent in the game.
# For the two frozen cells and the ladder, add --game spire2 to the files in ../agentic-sts.

game: spire2
character: silent
ascension: 0
context: bounded
memory: none
arms:
  baseline-strict:
    layers: {protocol: strict, rules: strict, thread: off, episodes: off, skills: off}
  prompt-only:
    layers: {thread: strict, episodes: off, skills: off}
  mode-a:
    layers: {thread: strict, episodes: off, skills: frozen}

# AgenticSTS's first cell: no advice, few rules, no notes, no episodes and no skills.
#   spire-mcp bench --config examples/agentic-sts/baseline-strict.yaml --model PROVIDER:NAME

character: silent
context: bounded
ascension: 0
memory: none
layers: {protocol: strict, rules: strict, thread: off, episodes: off, skills: off}

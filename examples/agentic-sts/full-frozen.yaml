# mode-a, with the whole thread and the store that ladder.yaml left.
#   spire-mcp bench --config examples/agentic-sts/full-frozen.yaml --model PROVIDER:NAME --bank COHORT

character: silent
context: bounded
ascension: 0
memory: none
skills: authored
layers: {episodes: frozen, skills: frozen}

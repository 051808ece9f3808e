# prompt-only, with the skills that the model filled in during self-filling.yaml.
#   spire-mcp bench --config examples/agentic-sts/mode-b-frozen.yaml --model PROVIDER:NAME --bank COHORT

character: silent
context: bounded
ascension: 0
memory: none
skills: self-filled
layers: {thread: strict, episodes: off, skills: frozen}

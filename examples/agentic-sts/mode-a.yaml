# prompt-only, with the authored skills.
#   spire-mcp bench --config examples/agentic-sts/mode-a.yaml --model PROVIDER:NAME

character: silent
context: bounded
ascension: 0
memory: none
skills: authored
layers: {thread: strict, episodes: off, skills: frozen}

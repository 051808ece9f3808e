# Runs in which the model fills in its own five skills.
#   spire-mcp bench --config examples/agentic-sts/self-filling.yaml --model PROVIDER:NAME

character: silent
context: bounded
ascension: 0
skills: self-filled
layers: {episodes: off}

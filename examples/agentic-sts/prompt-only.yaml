# The full prompts, and notes within a fight, but no episodes and no skills.
#   spire-mcp bench --config examples/agentic-sts/prompt-only.yaml --model PROVIDER:NAME

character: silent
context: bounded
ascension: 0
memory: none
layers: {thread: strict, episodes: off, skills: off}

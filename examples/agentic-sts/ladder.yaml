# The ascension ladder, with episodes and skills written after each run.
#   spire-mcp bench --config examples/agentic-sts/ladder.yaml --model PROVIDER:NAME

character: silent
context: bounded
ladder: true

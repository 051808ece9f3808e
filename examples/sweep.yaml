# Every model at every effort in every arm: eight cohorts under one budget.
#   spire-mcp bench --config examples/sweep.yaml --dry-run

seeds: 10
budget: 100
memory: none
sweep:
  model: [anthropic:claude-haiku-4-5, openai:gpt-5.6-luna]
  effort: [low, max]
arms:
  baseline:
  real-names: {reskin: none}

# One prose summary: rewritten into the bank, or copied there, against no bank.
#   spire-mcp bench --config examples/memory-compact.yaml --model PROVIDER:NAME

notes: compact
arms:
  baseline: {memory: none}
  consolidate: {memory: consolidate}
  keep-notes: {memory: keep-notes}

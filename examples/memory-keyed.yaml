# Keyed notes: rewritten into the bank, or copied there, against no bank.
#   spire-mcp bench --config examples/memory-keyed.yaml --model PROVIDER:NAME

notes: keyed
arms:
  baseline: {memory: none}
  consolidate: {memory: consolidate}
  keep-notes: {memory: keep-notes}

# Every run reads the same bank, and none adds to it.
#   spire-mcp bench --config examples/read-only-bank.yaml --model PROVIDER:NAME

# For what a model has learned, set `bank` to the folder of a finished cohort with the same reskin.
arms:
  baseline: {memory: none}
  read-only: {bank: bank.yml}

# Lower difficulties, against the paper's Ascension 20.
#   spire-mcp bench --config examples/ascension.yaml --model PROVIDER:NAME

arms:
  baseline:
  ascension-0: {ascension: 0}
  ascension-10: {ascension: 10}

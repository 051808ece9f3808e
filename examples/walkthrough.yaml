# A sweep that costs nothing: do two baselines get further at lower difficulties?
#   spire-mcp bench --config examples/walkthrough.yaml --out study

seeds: 8
sweep:
  policy: [first, random]
arms:
  baseline: {ascension: 20}
  ascension-10: {ascension: 10}
  ascension-0: {ascension: 0}

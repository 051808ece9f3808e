# The enemies added to the compendium.
#   spire-mcp bench --config examples/bestiary.yaml --model PROVIDER:NAME

memory: none  # as in the paper's Table 31
arms:
  baseline:
  bestiary: {bestiary: true}

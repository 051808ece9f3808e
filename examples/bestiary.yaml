# The enemies added to the compendium.
#   spire-mcp bench --config examples/bestiary.yaml --model PROVIDER:NAME

arms:
  baseline:
  bestiary: {bestiary: true}

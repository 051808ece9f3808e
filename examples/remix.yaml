# How much of a model's score is recall, and how much does it learn? The same model plays the
# standard game and three remixes, with and without memory: eight cohorts.
#   spire-mcp bench --config examples/remix.yaml --model PROVIDER:NAME --budget DOLLARS
# The expert then shows how hard each of the four games is:
#   spire-mcp bench --config examples/remix-expert.yaml

seeds: 10
sweep:
  remix: [none, one, two, three]
arms:
  no-memory: {memory: none}
  memory: {memory: consolidate}

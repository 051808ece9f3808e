# The expert on the games and seeds of remix.yaml. Scored with those cohorts, it is shown beside them.
#   spire-mcp bench --config examples/remix-expert.yaml

policy: expert
seeds: 10
sweep:
  remix: [none, one, two, three]

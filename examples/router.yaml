# A built-in policy plays one part of the game, and the model plays the rest.
#   spire-mcp bench --config examples/router.yaml --model PROVIDER:NAME

arms:
  baseline:
  combat: {router: {combat: greedy}}
  rewards: {router: {rewards: greedy}}
  events: {router: {events: greedy}}
  path: {router: {path: greedy}}

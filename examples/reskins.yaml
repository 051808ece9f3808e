# Each of the four renamings, against the real names.
#   spire-mcp bench --config examples/reskins.yaml --model PROVIDER:NAME

arms:
  baseline: {reskin: none}
  themed: {reskin: themed}
  random: {reskin: random}
  permuted: {reskin: permuted}
  permuted-themed: {reskin: permuted-themed}

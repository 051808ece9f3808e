# One action per response, with every option chosen by its number.
#   spire-mcp bench --config examples/by-index.yaml --model PROVIDER:NAME

# The paper's harness arms run with real names and no bank.
reskin: none
memory: none
arms:
  baseline:
  by-index: {actions: single, choices: index}

# One action per response, against a whole turn per response.
#   spire-mcp bench --config examples/single-action.yaml --model PROVIDER:NAME

# The paper's harness arms run with real names and no bank.
reskin: none
memory: none
arms:
  baseline:
  single-action: {actions: single}

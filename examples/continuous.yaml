# One conversation for the whole run, against one for each floor.
#   spire-mcp bench --config examples/continuous.yaml --model PROVIDER:NAME

# The paper's harness arms run with real names and no bank.
reskin: none
memory: none
arms:
  baseline:
  continuous: {context: continuous}

# Every run reads the bank that a finished cohort left, and none adds to it.
#   spire-mcp bench --config examples/read-only-bank.yaml --model PROVIDER:NAME

# Set `bank` to the folder that `bench` printed for that cohort. Its reskin must be the same.
arms:
  baseline: {memory: none}
  read-only: {bank: ../runs/FINISHED-COHORT}

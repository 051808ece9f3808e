# A guide of your own in the system prompt. Write the real names: the reskin renames them.
#   spire-mcp bench --config examples/guide.yaml --model PROVIDER:NAME

memory: none  # as in the paper's Table 31
arms:
  baseline:
  guide: {guide: guide.md}

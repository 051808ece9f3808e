# A guide of your own in the system prompt. Write the real names: the reskin renames them.
#   spire-mcp bench --config examples/guide.yaml --model PROVIDER:NAME

arms:
  baseline:
  guide: {guide: guide.md}

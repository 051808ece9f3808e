"""Playing runs on a Ray cluster, while the command keeps the queue, the budget and the logs."""

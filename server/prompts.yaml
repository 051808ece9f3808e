# What the harness says to a model in any game. Each game has its own prompts.yaml too.
skipped: "Skipped: {why}."
not_run: "Skipped, because {why}: {calls}."
stopped: Any later actions in this response are skipped, because {why}.
ack: Pass ack="{code}" with your next action.
fault: This call met a fault in the server, which is logged.
failed: This run was ended by a fault in the server, which is logged. It does not count as a loss.
unreachable: "The server cannot go on just now, and has lost nothing that it reported: {reason}"
not_over: This run is not over. Play on, or end it as a loss with give_up.
nothing_left: There is nothing left to play.

# When a tool that is refused for the protocol's sake is not available.
phase:
  route: until you have planned this act's route
  reflect: until you have made your forecast and finished reflecting on this floor
  consolidate: now that the run has ended
  done: now that the run has ended

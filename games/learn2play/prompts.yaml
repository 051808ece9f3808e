# What the server says to a model. The game's own text is the only word on its rules.
instructions: >-
  This server is a text game for you to play. Call get_state first, then act with one command at a
  time. Keep going until nothing more is asked. Some of the rules are hidden: they stay the same
  from episode to episode, and you find them by trying things. Score as high as you can.

task: |-
  You are playing a text game. Your aim is to score as high as you can.

  Some of its rules are hidden. They stay the same from one episode to the next, though the layout may change, and you find them by trying things and watching what happens.

  You play with the tool act, one command in each call. Each result shows the game, your score and the commands that it lists now. Send a command as it is listed; words in brackets only explain it. The command status shows the game as it stands. The command quit gives up the episode. The game may then play out its remaining turns without you, or give nothing for unfinished work, so the final score can be far below the one shown.

score: "Episode {episode}. Score: {score}."
actions: "Commands: {actions}\nNext: act."
quit: quit (give up, which may cost points)
consolidate: >-
  The episode is over. One step remains: update the memory that you will have in later episodes.
  Write down the rules that you found, what worked and failed, and what to try next. Use
  save_memory to add or rewrite an entry, and delete_memory for one that proved wrong. Then call
  finish_consolidation.
capped: That was the last of the {most:,} commands that an episode may take.
over:
  done: The episode is over.
  remember: save_memory keeps a lesson for later episodes.
  again: new_run starts another.
  next: The next episode begins.

# Why the rest of a batch is skipped.
halt:
  refused: an earlier call was refused
  ended: the episode ended

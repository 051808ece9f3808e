# What the Spire says to a model, apart from results and refusals. [Brackets] mark game names.

# For agents in a host. Some hosts show only the first 250 characters, and none hold a game name.
instructions: |-
  This server is a card game for you to play. Call get_state first: it shows the screen and the tool to call next. Each result says what changed and what to do. Keep going until nothing more is asked; lookup(name="rules") has the rules.

  You build a deck and climb floor by floor through fights, events and shops. The run ends when your HP reaches 0 or the last boss falls. Play on without asking for permission.

  - Name cards and options as shown. Enemies and map nodes go by their numbers.
  - In a fight, send the whole turn, with end_turn, in one response or one play_turn call. Stop after a card that draws or has a random result.
  - A refused call costs nothing. After it, or anything unforeseen, the rest of that response is skipped. When a result gives an ack code, pass it as ack in your next call.
  - Results leave out what you have been told. If you lose track, get_state restores it all, notes included.

task: |-
  You are playing {title}, a deck-building game, as the {character} at [term:Ascension] {ascension}. {aim}

  You act only through tool calls. Each result reports what that call changed. A call that is not legal is refused with the reason, and costs nothing. {naming}

  {pace}

  {between_floors}{fresh_start}{memory}

aim:
  run: >-
    Your aim is to win the run: climb through three acts, collect the three keys on the way, and
    defeat the boss of the fourth act. The run ends if your HP reaches 0.
  fight: >-
    This run is a single fight. Win it with as much HP left as you can; each potion that you keep
    counts as {potion_hp} HP. If you lose, what counts is how little HP the enemies have left.
remixed: >-
  The rules here may differ from those of any game that you know, in costs and numbers and in how
  enemies behave. Trust what you are shown. They stay the same from run to run.
between_floors:
  run: At the start of each act you plan a route. At the end of each floor you forecast your chances and may write notes.
  fight: The run ends with the fight, and nothing carries over.

naming:
  name: Name cards, potions and options as they are shown. Enemies, rewards and map nodes go by the number beside them.
  index: Name the cards and potions that you use as they are shown. Everything else goes by the number beside it.

pace:
  batch: >-
    In a fight, plan the whole turn and send all of its calls in one response, ending with
    end_turn. They run in order. Stop after a card that draws cards or has a random result, since
    you cannot plan past it. If a card makes you pick another, name your pick in
    target_card_names. When a call is refused or something unforeseen happens, the rest of the
    response is skipped and you decide again.
  single: Send one game action in each response. Any further action in it is skipped.

fresh_start: " A new floor starts a new conversation: you keep only your notes, the history of the floors and the state of the game."
memory_promise: " What you learned in earlier runs, if anything, is in your memory below."

# Part of every prompt that asks the model to write something down.
guidance: >-
  Write down insights, not a log of events: what went well, what went wrong, and what you wish you
  had known sooner.

route: >-
  Act {act} begins. Plan a route to the boss, and call
  plan_route with the nodes in order and your reasons. You may depart from it later.

reflect: |-
  {floor} is over. Reflect on it. {guidance} {write}
  Then call predict with your chances of surviving act {act} and of winning the run, and finish_reflection. All of these can go in one response.
# For a conversation that has had the words above.
reflect_again: "{floor} over. Note any insight, predict, finish_reflection."
reflect_with:
  keyed: Use save_note and delete_note for what should last through this run, if anything.
  compact: Call compact to replace your summary with all that should last through this run.

consolidate: |-
  Last step: update your memory for later runs. Your notes will be discarded. {guidance} {write} Then call finish_consolidation.
consolidate_with:
  keyed: Use save_memory to add or rewrite an entry, and delete_memory for one that proved wrong.
  compact: Call compact to replace your memory with one summary of all that you know.

over:
  free: The run is over. new_run starts another.
  remember: The run is over. {tool} keeps a lesson for later runs, and new_run starts another.
  done: The run is over.
  next: The next run begins.

moved:
  touched: The game has moved without this call, or has run it twice.
  replayed: The game crashed, and has gone back to its last save. This call was not finished.
  resumed: The server restarted during this call, which may have taken effect.

newcomer: New to this game? lookup(name="rules") explains it.
guide_offer: lookup(name="guide") has a guide to it.

# How to answer each kind of screen. {choose} is the tool that this arm chooses with.
ask:
  combat: "Next: play_card, then end_turn."
  potion: "Next: play_card or use_potion, then end_turn."
  fighting: "Next: play_card."  # once the fight is under way
  map: "Next: choose_path."
  planned: "Next: choose_path. plan_route revises your plan."
  rewards: "Next: choose_by_index, or skip."
  shop: "Next: {choose} to buy, or skip."
  finish: "Next: {choose}, or skip to finish with what you have picked."
  leave: "Next: {choose}, or skip."
  choose: "Next: {choose}."
  skip: "Next: skip."
  several: " pick_cards takes several at once."
  wait: Call get_state again once that is done.

# Why the rest of a batch is dropped.
halt:
  refused: an earlier call was refused
  cards: cards came into your hand that you could not foresee
  intent: an enemy changed its move
  random: a random enemy was hit
  selection: a selection of cards opened
  ended: the fight or the floor ended, and you had not seen the next screen
  room: you entered a room that you had not seen
  turn: the turn ended
  single: only one action is allowed in a response
  moved: the game moved on without you
lone_play: >-
  You sent a single card. Send the whole turn in one response, ending with end_turn, unless a card
  draws cards or has a random result. A card's picks go in target_card_names.

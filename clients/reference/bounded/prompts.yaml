# The words are ours. They reach the model as they are, so none may hold a name that a reskin replaces.
# Skill is one such name, so to the model the skills are advice.

contract: >-
  Each decision comes in a fresh prompt, and you will not see this one again. It may open with
  advice, experience from earlier runs and what the things in sight do. Advice can be wrong: the
  state of the game, which comes last, is always right.
thread: >-
  To carry a plan forward, add a save_note call of under 80 words to your response, before your
  actions. Its key says how long it lasts: turn, fight or run. A run note replaces the last one from
  the same kind of screen.

# The part of the protocol that depends on the screen.
advice:
  combat: >-
    You are in a fight. HP lost here is missing for the rest of the act. Add up the damage that is
    coming, see whether you can defeat its source this turn, and otherwise cover as much as you can
    before you spend what is left on damage. Work out the order and the energy before you send the
    turn.
  boss: >-
    You are fighting the boss of the act. Winning is all that counts, so hold back no potion. Set up
    lasting effects early, watch for the turns on which the boss hits hardest, and keep your best
    defence for those. Work out the order and the energy before you send the turn.
  deck: >-
    You are changing your deck or belongings. Ask what the deck lacks for the next hard fight and
    for this act's boss: damage, defence, card draw, or a way to grow during a long fight. Taking
    nothing is better than taking what does not fit.
  other: >-
    You are between fights. Weigh what you gain against the HP and gold that it costs, with the rest
    of the act and its boss in mind.

reflect: >-
  The floor is over. Call predict with your chances of surviving this act and of winning the run,
  and then finish_reflection. Both can go in one response.
feedback: "Your last response:"
no_call: "- It held no tool call. Writing about a call does not make it."

# After a run.
review: |-
  You have just finished a run of a deck-building game, and will play it again.

  <run>
  {history}
  {overview}
  </run>

guides: |-
  {review}

  Your notes so far on the cards in this deck:
  {notes}

  Topics that you have now met more than once, with what happened:

  {topics}

  Answer with one JSON object, in this form:
  {{"archetype": "two or three words for this kind of deck", "cards": {{"a card of this deck": "when it is worth taking, in under 25 words"}}, "guides": {{"a topic, exactly as headed": {{"text": "what to do next time, in under 80 words", "confidence": 0.5}}}}}}
  Confidence runs from 0 to 1. Leave out any card or topic of which you have learned nothing new.

turn: |-
  ### Turn {turn}
  {state}
  Played:
  {calls}

critic: |-
  In this fight of a deck-building game, a player lost {lost} of {hp} HP, which is much more than usual.

  {turns}

  Was that a mistake in play, which a short rule would prevent? Bad draws and a poor deck are not. If it was, answer with one JSON object, in this form:
  {{"name": "a short title", "rule": "what to do, in at most 80 words", "faults": [{{"turn": 1, "instead": "what should have been played from the start of that turn"}}]}}
  If it was not, answer {{}}.

resample: |-
  Follow this advice where it applies.
  - {name}: {rule}

  {prompt}

  You have no tools just now. Write down the calls that you would make, in order.

case: |-
  ### Case {number}
  The faulty play: {calls}
  The correction: {instead}
  The new plan: {plan}

judge: |-
  A player of a deck-building game was given this rule, and planned some turns again: {rule}

  {cases}

  For each case, say whether the new plan is a "hit" (it makes the correction), a "miss" (it does not), or "harmful" (it is worse than the faulty play). Answer with one JSON object that has a verdict for each case, in order: {{"verdicts": ["hit", "miss"]}}

fill: |-
  {review}

  You keep five pieces of advice, which you read at the decisions that they concern. Revise them in the light of this run.

  {templates}

  Answer with one JSON object that maps each heading to its whole new text, in under 150 words of general advice. Leave out any that should stay as it is.

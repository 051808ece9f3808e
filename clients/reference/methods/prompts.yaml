# The paper that compares these methods (docs/learning.md) gives no prompts, so the words are ours.
# They reach the model as they are, so none may hold a name that a reskin replaces.

episode: |-
  You have just played an episode of a game, and will play it again. Lines that start with > are yours.

  <episode>
  {story}
  </episode>

  It scored {score}. This is what you had kept from earlier episodes:

  <kept>
  {known}
  </kept>

transcript:
  recall: |-
    ## Your earlier episodes
    Lines that start with > are yours.

reflexion:
  recall: "## Your reflections on earlier episodes"
  success: &reflect >-
    Reflect on the episode in at most 200 words, which you will read before each later one. Say
    which rules you found, which actions worked and which failed, and what to try next. Keep what
    you saw apart from what you guess, and correct anything that you had kept and that proved wrong.
  failure: *reflect

reasoning-bank:
  recall: "## Your bank of lessons"
  success: >-
    This episode went well. Work out why, and write at most 3 new lessons in how to reason about
    this game. Give each a title, one sentence on when it applies, and at most three on what to do.
    Make them general enough to hold when the layout changes. Write only the lessons.
  failure: >-
    This episode went badly. Work out why, and write at most 3 new lessons that would have prevented
    it. Give each a title, one sentence on when it applies, and at most three on what to do. Make
    them general enough to hold when the layout changes. Write only the lessons.

awm:
  recall: "## Workflows that have succeeded"
  success: >-
    This episode went well. Find at most 3 sequences of two or more steps in it that are worth
    using again and that you have not kept yet. Write each as a workflow: its goal, when to start
    it, and its numbered steps, each with what you see and what you do. Put a {placeholder} for
    whatever may differ next time. Write only the workflows.

evotest:
  recall: "## Your guidance"
  remind: "Your state extractor reports:"
  known: |-
    Scores so far: {scores}

    Guidance:
    {guidance}

    Extractor:
    {extractor}
    {fault}
  revise: |-
    Revise two things for the next episode.

    1. The guidance, which you will read before you play: the rules as far as you know them, the plan to follow, mistakes to avoid, and what is still worth testing. It replaces the old one. At most 800 words.
    2. The state extractor: a Python function `extract(history)`. Before each move it gets the text of the episode so far, in the form above, and returns a short text that you will see, such as milestones reached or facts gathered. It has two seconds, may import re, json and math, and has no files or network.

    Answer in this form:

    <guidance>
    ...
    </guidance>
    <extractor>
    def extract(history):
        ...
    </extractor>
  fault: "On this episode the extractor failed: {error}"
  repair: |-
    You wrote this extractor:

    {extractor}

    {fault}

    Write only the extractor again, between its tags.

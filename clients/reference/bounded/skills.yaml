# The authored skills, written by a model for this project. They hold no name from the game, so they
# serve every character and reskin.
- name: Do the sums
  when: {screens: [fight, hard_fight, boss]}
  priority: 80
  text: >-
    Before you play, add up the damage that is coming and the damage that you can deal. Defeating an
    enemy cancels its hit, and often saves more HP than defending would.
- name: Order of play
  when: {screens: [fight, hard_fight, boss]}
  priority: 60
  text: >-
    Play cards that draw or give energy first, then those that make your hits count for more, then
    the hits. Defence beyond the coming damage is wasted.
- name: One enemy at a time
  when: {screens: [fight, hard_fight]}
  text: >-
    Against several enemies, finish one before you start on the next. Begin with the one that deals
    the most damage for the HP that it has left.
- name: Sweep
  when: {screens: [fight, hard_fight], hand: [all_enemies]}
  priority: 25
  text: Against several enemies, hit them all first, and then pick off whichever is within reach.
- name: Race hard fights
  when: {screens: [hard_fight]}
  priority: 70
  text: >-
    These enemies get more dangerous with each turn, so favour damage, and read their buffs for what
    they punish. A potion that saves 15 HP here is well spent.
- name: Pace a boss
  when: {screens: [boss]}
  priority: 70
  text: >-
    The fight is long. Use quiet turns for lasting effects, and use potions that last on the first
    turn. If the boss changes at a certain HP, cross that line only when you are ready.
- name: Stay alive
  when: {screens: [fight, hard_fight, boss], hp: [0, 0.3]}
  priority: 90
  text: Check that you survive this turn before anything else. A potion is no use to the dead.
- name: Damage early
  when: {screens: [rewards, card_reward, shop], acts: [1, 1]}
  priority: 70
  text: >-
    The starting deck deals too little. Take two or three cards that hit hard before your first hard
    fight, one of them against all enemies if you can.
- name: Fill the gaps
  when: {screens: [rewards, card_reward, shop], acts: [2, 4]}
  priority: 70
  text: >-
    From now on you need good defence, card draw, and one way to grow without limit in a long fight.
    Take what supplies the one that you lack, and leave merely decent cards.
- name: Spend well
  when: {screens: [shop]}
  text: >-
    Prefer an item that helps in every fight, then a card that fills a gap, then the removal of a
    harmful or starting card. Before a boss, spend what is left on a potion.
- name: Pick for the deck
  when: {screens: [grid, boss_reward]}
  text: >-
    Upgrade the card that you play in every hard fight. Remove harmful cards first, then starting
    ones. One more energy each turn is worth most drawbacks.
- name: Keep a way out
  when: {screens: [route, map]}
  text: >-
    Hard fights give lasting rewards, so take them when you are healthy and can rest soon after.
    Prefer paths that fork, and reach a shop when you have 150 gold or more.
- name: Take no risks when hurt
  when: {screens: [route, map, event], hp: [0, 0.4]}
  priority: 80
  text: Avoid hard fights and anything that costs HP until you have healed.
- name: Heal or improve
  when: {screens: [rest]}
  text: >-
    Heal if the next hard fight or the boss could take all of your HP. Otherwise upgrade, since that
    saves HP in every later fight.
- name: Price an event
  when: {screens: [event]}
  text: >-
    Early in an act, HP is a fair price for an item, an upgrade or a removal. A harmful card costs
    about as much as its removal in a shop.

# The five skills that the model fills in for itself. Here `text` is what it is asked.
- name: Fights
  when: {screens: [fight, hard_fight, hand_select]}
  text: How do you order a turn, choose targets, and weigh damage against defence?
- name: Bosses
  when: {screens: [boss]}
  text: How do you pace a boss fight, and when do you use potions?
- name: Deck building
  when: {screens: [rewards, card_reward, boss_reward, shop, grid, chest]}
  text: What do you take, buy, remove, upgrade and leave, early and late in a run?
- name: Routes
  when: {screens: [route, map]}
  text: Which rooms do you head for and avoid, and how does your HP change that?
- name: Between fights
  when: {screens: [rest, event]}
  text: When do you heal, and which risks in events are worth their price?

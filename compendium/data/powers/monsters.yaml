# Powers that only enemies have.
Anger: {name: Enrage, text: "Gains {amount} [Strength] whenever you play a [Skill]."}
Angry: {text: "Gains {amount} [Strength] whenever an attack costs it HP."}
BackAttack: {name: Back Attack, magic: 50, text: "Is behind you, so its attacks deal {magic}% more damage."}
BeatOfDeath: {name: Beat of Death, text: "Deals {amount} damage to you after each card that you play."}
Compulsive: {name: Reactive, text: Changes its intent whenever an attack costs it HP.}
Curiosity: {text: "Gains {amount} [Strength] whenever you play a [Power]."}
Curl Up: {text: "Gains {amount} [Block] the first time that an attack costs it HP."}
Explosive: {magic: 30, text: "In {amount} turns it dies and deals {magic} damage to you."}
Fading: {text: "Dies after {amount} more turns."}
Flight: {text: "Attacks deal half damage to it. {amount} more hits this turn knock it down."}
Generic Strength Up Power: {name: Strength Up, text: "Gains {amount} [Strength] after each round."}
Intangible: {text: "Each hit or loss of HP is cut to 1, for {amount} turns."}
Invincible: {text: "Can lose only {amount} more HP this turn."}
Life Link: {text: "Returns with half its HP two turns after it falls, unless all of its kind are down."}
Malleable: {text: "Gains {amount} [Block] when an attack costs it HP, and 1 more each time until its turn ends."}
Minion: {text: Leaves the fight when its leader dies.}
Mode Shift: {magic: 20, text: "After losing {amount} more HP it drops its move, gains {magic} [Block] and turns defensive."}
Painful Stabs: {text: "Each of its hits that costs you HP adds [card:Wound] to your discard pile."}
Regenerate: {text: "Heals {amount} HP at the end of its turn."}
Sharp Hide: {text: "Deals {amount} damage to you whenever you play an [Attack]."}
Shifting: {text: "Whenever it loses HP, it loses as much [Strength] until its turn ends."}
Slow: {debuff: true, magic: 10, text: "Takes {magic}% more damage from attacks for each card played this turn ({amount} so far)."}
Split: {text: "At half HP or less, it spends its turn dividing into two enemies with its current HP each."}
Spore Cloud: {text: "Inflicts {amount} [Vulnerable] when it dies."}
Stasis: {text: "Holds one of your cards, which goes to your hand when it dies."}
Thievery: {text: "Steals {amount} gold with each attack."}
Time Warp:
  magic: 12
  text: "After every {magic} cards that you play, your turn ends and it gains 2 [Strength]. Count: {amount}."
Unawakened: {text: Has a second life to come.}

# Powers that only enemies inflict.
Constricted: {debuff: true, text: "Take {amount} damage at the end of your turn."}
Draw Reduction: {debuff: true, text: "Draw 1 card fewer at the start of your next {amount} turns."}
Entangled: {debuff: true, text: "You cannot play [Attack]s this turn."}
Hex: {debuff: true, text: "Each card that you play, other than an [Attack], shuffles {amount} [card:Dazed] into your draw pile."}
Surrounded: {text: "The enemy behind you has [power:BackAttack]. Aim a card or potion at it to turn around."}

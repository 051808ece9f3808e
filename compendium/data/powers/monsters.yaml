# Powers that only enemies have.
Anger: {any_enemy: true, name: Enrage, text: "Gains {amount} [Strength] whenever you play a [Skill]."}
Angry: {any_enemy: true, text: "Gains {amount} [Strength] whenever an attack costs it HP."}
BackAttack: {name: Back Attack, magic: 50, text: "Is behind you, so its attacks deal {magic}% more damage."}
BeatOfDeath: {any_enemy: true, name: Beat of Death, text: "Deals {amount} damage to you after each card that you play."}
Compulsive: {name: Reactive, text: Changes its intent whenever an attack costs it HP.}
Curiosity: {any_enemy: true, text: "Gains {amount} [Strength] whenever you play a [Power]."}
Curl Up: {any_enemy: true, text: "Gains {amount} [Block] the first time that an attack costs it HP."}
Explosive: {magic: 30, text: "In {amount} turns it dies and deals {magic} damage to you."}
Fading: {text: "Dies after {amount} more turns."}
Flight: {magic: 50, text: "Attacks deal {magic}% less damage to it. Falls after {amount} more hits this turn."}
Generic Strength Up Power: {any_enemy: true, name: Strength Up, text: "Gains {amount} [Strength] after each round."}
Intangible: {magic: 1, text: "Each hit or loss of HP is cut to {magic}, for {amount} turns."}
Invincible: {any_enemy: true, text: "Can lose only {amount} more HP this turn."}
Life Link: {text: "Returns with {/monsters/Darkling/moves/Reincarnate/amount}% HP on its second turn down, unless all of its kind are down."}
Malleable: {any_enemy: true, magic: 1, text: "Gains {amount} [Block] when an attack costs it HP, and {magic} more each time until its turn ends."}
Minion: {text: Leaves the fight when its leader dies.}
Mode Shift: {magic: 20, text: "After losing {amount} more HP it drops its move, gains {magic} [Block] and turns defensive."}
Painful Stabs: {any_enemy: true, text: "Each of its hits that costs you HP adds [card:Wound] to your discard pile."}
Regenerate: {any_enemy: true, text: "Heals {amount} HP at the end of its turn."}
Sharp Hide: {any_enemy: true, text: "Deals {amount} damage to you whenever you play an [Attack]."}
Shifting: {any_enemy: true, text: "Whenever it loses HP, it loses as much [Strength] until its turn ends."}
Slow: {any_enemy: true, debuff: true, magic: 10, text: "Takes {magic}% more damage from attacks for each card played this turn ({amount} so far)."}
Split: {magic: 50, text: "At {magic}% HP or less, it spends its turn dividing into two enemies with its current HP each."}
Spore Cloud: {any_enemy: true, text: "Inflicts {amount} [Vulnerable] when it dies."}
Stasis: {text: "Holds one of your cards, which goes to your hand when it dies."}
Thievery: {text: "Steals {amount} gold with each attack."}
Time Warp:
  any_enemy: true
  magic: 12
  extra: 2
  text: "After every {magic} cards that you play, your turn ends and it gains {extra} [Strength]. Count: {amount}."
Unawakened: {text: Has a second life to come.}

# Powers that only enemies inflict.
Constricted: {debuff: true, text: "Take {amount} damage at the end of your turn."}
Draw Reduction: {debuff: true, magic: 1, text: "Draw {magic} fewer at the start of your next {amount} turns."}
Entangled: {debuff: true, text: "You cannot play [Attack]s this turn."}
Hex: {debuff: true, text: "Each card that you play, other than an [Attack], shuffles {amount} [card:Dazed] into your draw pile."}
Surrounded: {text: "The enemy behind you has [power:BackAttack]. Aim a card or potion at it to turn around."}

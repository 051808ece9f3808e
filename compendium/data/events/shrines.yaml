# Shrines can turn up once in each act.

Match and Keep!:
  numbers: {tries: 5}
  pages:
    start:
      text: You are drawn into a card game.
      options:
        listen: {label: Continue, then: rules}
    rules:
      text: "Twelve cards lie face down. You have {tries} tries to turn up pairs, and keep each card that you pair."
      options:
        play: {label: Play, then: board}
    board:
      text: "Turn up two cards. Tries left: {tries}."
      options: {}

Golden Shrine:
  numbers: {gold: 100, loot: 275}
  hard: {gold: 50}
  pages:
    start:
      text: A gilded shrine stands unguarded.
      options:
        pray: {label: Pray, text: "Gain {gold} gold."}
        desecrate: {label: Desecrate, text: "Gain {loot} gold and the curse [card:Regret]."}
        leave: {label: Leave}

Transmorgrifier:
  name: Transmogrifier
  pages:
    start:
      text: You find a shrine to change.
      options:
        transform_card: {label: Pray, text: Transform a card.}
        leave: {label: Leave}

Purifier:
  pages:
    start:
      text: You find a shrine to letting go.
      options:
        remove_card: {label: Pray, text: Remove a card.}
        leave: {label: Leave}

Upgrade Shrine:
  pages:
    start:
      text: You find a shrine to craft.
      options:
        upgrade_card: {label: Pray, text: Upgrade a card., needs: a card to upgrade}
        leave: {label: Leave}

Wheel of Change:
  numbers: {gold_per_act: 100, damage_share: 0.1}
  hard: {damage_share: 0.15}
  pages:
    start:
      text: You are drawn into a game of chance.
      options:
        play:
          label: Play
          text: Win gold, a relic, full HP or a card removal, or else get a curse or lose HP.
          then: wheel
    wheel:
      text: The wheel is ready.
      options: {}
    gold:
      text: The wheel stops on gold.
      options:
        cheer: {label: Prize!, text: "You won {gold} gold."}
    relic:
      text: The wheel stops on a chest.
      options:
        relic: {label: Prize!, text: Get a random relic.}
    heal:
      text: The wheel stops on a heart.
      options:
        heal: {label: Prize!, text: Heal fully.}
    curse:
      text: The wheel stops on a skull.
      options:
        curse: {label: "Prize?", text: "Get the curse [card:Decay]."}
    removal:
      text: The wheel stops on a card.
      options:
        remove_card: {label: Prize!, text: Remove a card.}
    wound:
      text: The wheel stops on a knife.
      options:
        wound: {label: "Prize?", text: "Lose {damage} HP."}

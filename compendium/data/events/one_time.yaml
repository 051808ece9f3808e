# These can turn up once in a run.

Accursed Blacksmith:
  name: Ominous Forge
  pages:
    start:
      text: A cold forge still has its tools.
      options:
        upgrade_card: {label: Forge, text: Upgrade a card., needs: a card to upgrade}
        rummage: {label: Rummage, text: "Get [relic:WarpedTongs] and the curse [card:Pain]."}
        leave: {label: Leave}

Bonfire Elementals:
  name: Bonfire Spirits
  numbers: {heal: 5, max_hp: 10}
  pages:
    start:
      text: A fire takes offerings.
      options:
        approach: {label: Continue, then: fire}
    fire:
      text: It is your turn to give.
      options:
        offer:
          label: Offer
          text: >-
            Remove a card. A common one heals {heal} HP, an uncommon one heals fully, and a rare one
            also gives {max_hp} max HP.

Designer:
  name: Designer In-Spire
  min_gold: 75
  numbers: {adjust_price: 40, clean_price: 60, full_price: 90, damage: 3, cards: 2}
  hard: {adjust_price: 50, clean_price: 75, full_price: 110, damage: 5}
  pages:
    start:
      text: An artisan looks over your deck.
      options:
        listen: {label: Continue, then: services}
    services:
      text: He lists his services.
      options:
        upgrade_one: {label: Adjustments, text: "Pay {adjust_price} gold to upgrade a card."}
        upgrade_some: {label: Adjustments, text: "Pay {adjust_price} gold to upgrade {cards} random cards."}
        remove_one: {label: Clean Up, text: "Pay {clean_price} gold to remove a card."}
        transform_some: {label: Clean Up, text: "Pay {clean_price} gold to transform {cards} cards."}
        full_service: {label: Full Service, text: "Pay {full_price} gold to remove a card and upgrade a random one."}
        punch: {label: Punch, text: "Lose {damage} HP."}

Duplicator:
  pages:
    start:
      text: You find a shrine to twins.
      options:
        pray: {label: Pray, text: Add a copy of a card in your deck.}
        leave: {label: Leave}

FaceTrader:
  name: Face Trader
  numbers: {gold: 75, damage_divisor: 10}
  hard: {gold: 50}
  pages:
    start:
      text: A seller of masks stops you.
      options:
        listen: {label: Continue, then: offer}
    offer:
      text: There are two offers.
      options:
        touch: {label: Touch, text: "Gain {gold} gold. Lose {damage} HP."}
        trade: {label: Trade, text: "Get a random mask as a relic, good or bad."}
        leave: {label: Leave}

Fountain of Cleansing:
  name: The Divine Fountain
  pages:
    start:
      text: Clear water runs from the wall.
      options:
        drink: {label: Drink, text: Remove every curse that can be removed.}
        leave: {label: Leave}

Knowing Skull:
  numbers: {potion_cost: 6, gold_cost: 6, card_cost: 6, leave_cost: 6, gold: 90, step: 1}
  pages:
    start:
      text: Something unseen offers you wishes.
      options:
        listen: {label: Continue, then: wishes}
    wishes:
      text: "Each wish costs blood, and {step} HP more when you repeat it."
      options:
        potion: {label: "A Pick Me Up?", text: "Get a potion. Lose {potion_cost} HP.", then: wishes}
        gold: {label: "Riches?", text: "Gain {gold} gold. Lose {gold_cost} HP.", then: wishes}
        card: {label: "Success?", text: "Get a colorless card. Lose {card_cost} HP.", then: wishes}
        depart: {label: "How do I leave?", text: "Lose {leave_cost} HP."}

Lab:
  numbers: {potions: 3}
  hard: {potions: 2}
  pages:
    start:
      text: Dusty flasks line the benches.
      options:
        search: {label: Search, text: "Find {potions} potions."}

N'loth:
  pages:
    start:
      text: A hoarder wants one of your relics.
      options:
        first: {label: "Offer: {first}", text: "Trade this relic for [relic:Nloth's Gift]."}
        second: {label: "Offer: {second}", text: "Trade this relic for [relic:Nloth's Gift]."}
        leave: {label: Leave}

NoteForYourself:
  name: A Note For Yourself
  pages:
    start:
      text: Someone has left a card here.
      options:
        read: {label: Continue, then: note}
    note:
      text: You may leave another in its place.
      options:
        swap: {label: Take and Give, text: "Get {card}, then remove a card."}
        ignore: {label: Ignore}

SecretPortal:
  name: Secret Portal
  pages:
    start:
      text: You find a shortcut.
      options:
        step_in: {label: Enter the Portal, text: Skip to this act's boss., then: inside}
        leave: {label: Leave}
    inside:
      text: The way is quick.
      options:
        arrive: {label: Leave, text: Face the boss.}

The Joust:
  min_gold: "{/events/The Joust/numbers/stake}"
  numbers: {stake: 50, murderer_prize: 100, owner_prize: 250, owner_percent: 30}
  pages:
    start:
      text: Bets are being taken on a duel.
      options:
        listen: {label: Continue, then: bets}
    bets:
      text: You must bet on one of them.
      options:
        murderer: {label: Murderer, text: "Bet {stake} gold for a {murderer_percent}% chance of {murderer_prize}.", then: charge}
        owner: {label: Owner, text: "Bet {stake} gold for a {owner_percent}% chance of {owner_prize}.", then: charge}
    charge:
      text: The rivals take their places.
      options:
        watch: {label: Watch, then: clash}
    clash:
      text: The duel is fought.
      options:
        settle: {label: Watch}

WeMeetAgain:
  name: We Meet Again!
  numbers: {least_gold: 50, most_gold: 150}
  pages:
    start:
      text: A traveller wants to trade.
      options:
        potion: {label: Give Potion, text: "Trade {potion} for a random relic.", needs: a potion}
        gold: {label: Give Gold, text: "Trade {gold} gold for a random relic.", needs: "{least_gold} gold"}
        card: {label: Give Card, text: "Trade {card} for a random relic.", needs: a card that is not a starter or a curse}
        attack: {label: Attack, text: Chase him off. Nothing is gained or lost.}

The Woman in Blue:
  min_gold: 50
  numbers: {one: 1, two: 2, three: 3, one_price: 20, two_price: 30, three_price: 40, damage_share: 0}
  hard: {damage_share: 0.05}
  pages:
    start:
      text: A pushy seller has potions.
      options:
        one: {label: "Buy {one} Potion", text: "Pay {one_price} gold."}
        two: {label: "Buy {two} Potions", text: "Pay {two_price} gold."}
        three: {label: "Buy {three} Potions", text: "Pay {three_price} gold."}
        leave: {label: Leave}
        refuse: {label: Leave, text: "Lose {damage} HP."}

Addict:
  name: Pleading Vagrant
  numbers: {price: 85}
  pages:
    start:
      text: A stranger has something to trade.
      options:
        pay: {label: Offer Gold, text: "Pay {price} gold for a random relic.", needs: "{price} gold"}
        rob: {label: Rob, text: "Get a random relic and the curse [card:Shame]."}
        leave: {label: Leave, then: map}

Back to Basics:
  name: Ancient Writing
  pages:
    start:
      text: Old script on a wall offers two lessons.
      options:
        elegance: {label: Elegance, text: Remove a card.}
        simplicity:
          label: Simplicity
          text: "Upgrade every [card:Strike_R] and [card:Defend_R]."

Beggar:
  name: Old Beggar
  min_gold: "{/events/Beggar/numbers/price}"
  numbers: {price: 75}
  pages:
    start:
      text: Someone asks for alms.
      options:
        pay: {label: Offer Gold, text: "Pay {price} gold to remove a card.", then: paid}
        leave: {label: Leave}
    paid:
      text: The gift is repaid.
      options:
        remove_card: {label: Continue, text: Remove a card., then: map}

Colosseum:
  name: The Colosseum
  numbers: {gold: 100}
  pages:
    start:
      text: You are taken captive.
      options:
        wake: {label: Continue, then: arena}
    arena:
      text: Your captors make you fight.
      options:
        first_bout: {label: Fight, text: Fight two enemies for no reward., then: interval}
    interval:
      text: You could escape now, before a harder bout.
      options:
        flee: {label: COWARDICE, text: Leave., then: map}
        second_bout: {label: VICTORY, text: "Fight two elites for two relics, {gold} gold and a card."}

Cursed Tome:
  numbers: {first: 1, second: 2, third: 3, last: 10, stop: 3}
  hard: {last: 15}
  pages:
    start:
      text: A huge book lies open. Reading it hurts.
      options:
        read: {label: Read, text: "Start reading. Reading to the end costs {total} HP and gives a relic.", then: first}
        leave: {label: Leave}
    first:
      text: The first page stings.
      options:
        turn_page: {label: Continue, text: "Lose {first} HP.", then: second}
    second:
      text: The second page burns.
      options:
        turn_page: {label: Continue, text: "Lose {second} HP.", then: third}
    third:
      text: The third page is worse.
      options:
        turn_page: {label: Continue, text: "Lose {third} HP.", then: last}
    last:
      text: One page is left.
      options:
        take: {label: Take, text: "Lose {last} HP. Get the book as a relic."}
        stop: {label: Stop, text: "Lose {stop} HP."}

Drug Dealer:
  name: Augmenter
  numbers: {cards: 2}
  pages:
    start:
      text: Someone wants a volunteer for an experiment.
      options:
        jax: {label: Test J.A.X., text: "Get [card:J.A.X.]."}
        subject: {label: Become Test Subject, text: "Transform {cards} cards.", needs: "{cards} cards"}
        mutagens: {label: Ingest Mutagens, text: "Get [relic:MutagenicStrength]."}

Forgotten Altar:
  numbers: {max_hp: 5, damage_share: 0.25}
  hard: {damage_share: 0.35}
  pages:
    start:
      text: An altar demands an offering.
      options:
        offer:
          label: "Offer: Golden Idol"
          text: "Trade [relic:Golden Idol] for [relic:Bloody Idol]."
          needs: "[relic:Golden Idol]"
        sacrifice: {label: Sacrifice, text: "Gain {max_hp} max HP. Lose {damage} HP."}
        desecrate: {label: Desecrate, text: "Get the curse [card:Decay]."}

Ghosts:
  name: Council of Ghosts
  numbers: {cards: 5, max_hp_share: 0.5}
  hard: {cards: 3}
  pages:
    start:
      text: You are offered protection, at a lasting cost.
      options:
        accept: {label: Accept, text: "Get {cards} [card:Ghostly]. Lose {max_hp} max HP."}
        refuse: {label: Refuse}

Masked Bandits:
  numbers: {least_gold: 25, most_gold: 35}
  pages:
    start:
      text: Three robbers want everything in your purse.
      options:
        pay: {label: Pay, text: Lose all your gold., then: paid}
        fight: {label: Fight!, text: "Fight them for [relic:Red Mask]."}
    paid:
      text: They count the coins.
      options:
        wait: {label: Continue, then: mocked}
    mocked:
      text: They laugh at you.
      options:
        wait: {label: Continue}

Nest:
  name: The Nest
  numbers: {gold: 99, damage: 6}
  hard: {gold: 50}
  pages:
    start:
      text: You come upon a ceremony.
      options:
        follow: {label: Continue, then: altar}
    altar:
      text: You could rob it, or take part.
      options:
        steal: {label: Smash and Grab, text: "Gain {gold} gold."}
        join: {label: Stay in Line, text: "Get [card:RitualDagger]. Lose {damage} HP."}

The Library:
  numbers: {cards: 20, heal_share: 0.33}
  hard: {heal_share: 0.2}
  pages:
    start:
      text: Here is a quiet place to learn or to recover.
      options:
        read: {label: Read, text: "Add one of {cards} cards to your deck."}
        sleep: {label: Sleep, text: "Heal {heal} HP."}

The Mausoleum:
  numbers: {chance: 50}
  hard: {chance: 100}
  pages:
    start:
      text: A sealed grave may hold something.
      options:
        open_coffin: {label: Open Coffin, text: "Get a random relic. {chance}% chance of the curse [card:Writhe]."}
        leave: {label: Leave}

Vampires:
  name: Vampires(?)
  numbers: {cards: 5, max_hp_share: 0.3}
  pages:
    start:
      text: A sect invites you to join it.
      options:
        accept:
          label: Accept
          text: "Replace every [card:Strike_R] with {cards} [card:Bite] in all. Lose {max_hp} max HP."
        vial:
          label: Lose Blood Vial
          text: "Replace every [card:Strike_R] with {cards} [card:Bite] in all. Lose [relic:Blood Vial]."
        refuse: {label: Refuse}

# Numbers below 1 are shares of max HP, unless they are named as a chance.

Big Fish:
  numbers: {max_hp: 5, heal_divisor: 3}
  pages:
    start:
      text: Three things are within reach. You can take one.
      options:
        banana: {label: Banana, text: "Heal {heal} HP."}
        donut: {label: Donut, text: "Gain {max_hp} max HP."}
        box: {label: Box, text: "Get a random relic and the curse [card:Regret]."}

The Cleric:
  min_gold: "{/events/The Cleric/numbers/heal_price}"
  numbers: {heal_price: 35, purify_price: 50, heal_share: 0.25}
  hard: {purify_price: 75}
  pages:
    start:
      text: A healer offers services.
      options:
        heal: {label: Heal, text: "Pay {heal_price} gold to heal {heal} HP.", needs: "{heal_price} gold"}
        purify: {label: Purify, text: "Pay {purify_price} gold to remove a card.", needs: "{purify_price} gold"}
        leave: {label: Leave}

Dead Adventurer:
  numbers: {risk: 25, risk_step: 25, gold: 30, least_gold: 25, most_gold: 35}
  hard: {risk: 35}
  pages:
    start:
      text: "An earlier traveller lies dead, and the wounds point to {killer}."
      options:
        search: {label: Search, text: "Find gold, a relic or nothing. {risk}% chance of an elite fight."}
        leave: {label: Leave}
    searching:
      text: "The pack holds more. There is no sign yet of {killer}."
      options:
        search: {label: Continue, text: "Search again. {risk}% chance of an elite fight."}
        leave: {label: Leave}
    ambush:
      text: The killer is back.
      options:
        fight: {label: Fight, text: "Fight {killer}."}

Golden Idol:
  numbers: {damage_share: 0.25, max_hp_share: 0.08}
  hard: {damage_share: 0.35, max_hp_share: 0.1}
  pages:
    start:
      text: A valuable lies in the open. It may be a trap.
      options:
        take: {label: Take, text: "Get [relic:Golden Idol] and set off a trap.", then: trap}
        leave: {label: Leave}
    trap:
      text: The trap is sprung.
      options:
        outrun: {label: Outrun, text: "Get the curse [card:Injury]."}
        smash: {label: Smash, text: "Lose {damage} HP."}
        hide: {label: Hide, text: "Lose {max_hp} max HP."}

Golden Wing:
  name: Wing Statue
  numbers: {damage: 7, force: 10, least_gold: 50, most_gold: 80}
  pages:
    start:
      text: Old stonework has coins in its cracks.
      options:
        pray: {label: Pray, text: "Lose {damage} HP and remove a card.", then: prayer}
        destroy:
          label: Destroy
          text: "Gain {least_gold} to {most_gold} gold."
          needs: "an attack that deals {force} or more damage"
        leave: {label: Leave}
    prayer:
      text: The price is paid.
      options:
        remove_card: {label: Continue, text: Remove a card.}

World of Goop:
  numbers: {gold: 75, damage: 11, least_loss: 20, most_loss: 50}
  hard: {least_loss: 35, most_loss: 75}
  pages:
    start:
      text: You drop some coins where they will hurt to fetch, and others lie there too.
      options:
        gather: {label: Gather Gold, text: "Gain {gold} gold. Lose {damage} HP."}
        abandon: {label: Leave It, text: "Lose {loss} gold."}

Liars Game:
  name: The Ssssserpent
  numbers: {gold: 175}
  hard: {gold: 150}
  pages:
    start:
      text: A stranger offers wealth, with a catch.
      options:
        agree: {label: Agree, text: "Gain {gold} gold and the curse [card:Doubt].", then: agreed}
        disagree: {label: Disagree}
    agreed:
      text: The bargain is struck.
      options:
        collect: {label: Continue, text: Take the gold and the curse.}

Living Wall:
  pages:
    start:
      text: The way is barred until you make a choice.
      options:
        remove_card: {label: Forget, text: Remove a card.}
        transform_card: {label: Change, text: Transform a card.}
        upgrade_card: {label: Grow, text: Upgrade a card., needs: a card to upgrade}

Mushrooms:
  numbers: {heal_share: 0.25, least_gold: 20, most_gold: 30}
  pages:
    start:
      text: Strange growth fills the passage.
      options:
        stomp: {label: Stomp, text: "Fight three enemies for [relic:Odd Mushroom].", then: ambush}
        eat: {label: Eat, text: "Heal {heal} HP. Get the curse [card:Parasite]."}
    ambush:
      text: Shapes rise from the undergrowth.
      options:
        fight: {label: Fight}

Scrap Ooze:
  numbers: {damage: 3, chance: 25, chance_step: 10, damage_step: 1}
  hard: {damage: 5}
  pages:
    start:
      text: Something gleams among sharp junk.
      options:
        reach: {label: Reach Inside, text: "Lose {damage} HP for a {chance}% chance of a relic."}
        leave: {label: Leave}
    deeper:
      text: Only junk so far.
      options:
        reach: {label: Deeper, text: "Lose {damage} HP for a {chance}% chance of a relic."}
        leave: {label: Leave}

Shining Light:
  numbers: {damage_share: 0.2, cards: 2}
  hard: {damage_share: 0.3}
  pages:
    start:
      text: A flame here tempers whatever it burns.
      options:
        step_in:
          label: Enter
          text: "Lose {damage} HP. Upgrade {cards} random cards."
          needs: a card to upgrade
        leave: {label: Leave}

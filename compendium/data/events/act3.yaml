Falling:
  pages:
    start:
      text: You lose your footing and drop.
      options:
        fall: {label: Continue, then: falling}
    falling:
      text: One of your cards can break the fall.
      options:
        skill: {label: Land, text: "Lose {skill}.", needs: a skill}
        power: {label: Channel, text: "Lose {power}.", needs: a power}
        attack: {label: Strike, text: "Lose {attack}.", needs: an attack}
        drift: {label: Land, text: You have no card to lose.}

MindBloom:
  name: Mind Bloom
  numbers: {gold: 999, curses: 2, prize: 50, small_prize: 25}
  pages:
    start:
      text: You are granted one wish.
      options:
        war: {label: I am War, text: Fight a boss of the first act for a rare relic.}
        awake:
          label: I am Awake
          text: "Upgrade all your cards. Get [relic:Mark of the Bloom], which stops all healing."
        rich: {label: I am Rich, text: "Gain {gold} gold and {curses} of the curse [card:Normality]."}
        healthy: {label: I am Healthy, text: "Heal fully. Get the curse [card:Doubt]."}

The Moai Head:
  numbers: {gold: 333, max_hp_share: 0.125}
  hard: {max_hp_share: 0.18}
  pages:
    start:
      text: A carving demands an offering.
      options:
        jump: {label: Jump Inside, text: "Lose {max_hp} max HP, then heal fully."}
        offer:
          label: "Offer: Golden Idol"
          text: "Trade [relic:Golden Idol] for {gold} gold."
          needs: "[relic:Golden Idol]"
        leave: {label: Leave}

Mysterious Sphere:
  numbers: {least_gold: 45, most_gold: 55}
  pages:
    start:
      text: Two idle guards stand by something sealed.
      options:
        disturb: {label: Open Sphere, text: Fight the guards for a rare relic., then: alarm}
        leave: {label: Leave}
    alarm:
      text: The guards wake.
      options:
        fight: {label: Fight}

SensoryStone:
  name: Sensory Stone
  numbers: {one: 1, two: 2, three: 3, two_cost: 5, three_cost: 10}
  pages:
    start:
      text: A stone has things to teach.
      options:
        touch: {label: Interact, then: memories}
    memories:
      text: The longer you hold it, the more it hurts.
      options:
        one: {label: Recall, text: "Get {one} colorless card reward."}
        two: {label: Recall, text: "Get {two} colorless card rewards. Lose {two_cost} HP."}
        three: {label: Recall, text: "Get {three} colorless card rewards. Lose {three_cost} HP."}

Tomb of Lord Red Mask:
  numbers: {gold: 222}
  pages:
    start:
      text: A memorial asks for tribute.
      options:
        wear: {label: Don the Red Mask, text: "Gain {gold} gold.", needs: "[relic:Red Mask]"}
        pay: {label: "Offer: {purse} Gold", text: "Lose all your gold. Get [relic:Red Mask]."}
        leave: {label: Leave, then: map}

Winding Halls:
  numbers: {cards: 2, damage_share: 0.125, heal_share: 0.25, max_hp_share: 0.05}
  hard: {damage_share: 0.18, heal_share: 0.2}
  pages:
    start:
      text: You are lost.
      options:
        wander: {label: ..., then: lost}
    lost:
      text: Every way out has its price.
      options:
        madness: {label: Embrace Madness, text: "Get {cards} [card:Madness]. Lose {damage} HP."}
        focus: {label: Focus, text: "Heal {heal} HP. Get the curse [card:Writhe]."}
        retrace: {label: Retrace Your Steps, text: "Lose {max_hp} max HP."}

Spire Heart:
  pages:
    start:
      text: You reach the end of the road, and the source of the evil.
      options:
        approach: {label: Continue, then: before}
    before:
      text: You ready yourself.
      options:
        attack: {label: Attack, then: struck}
    struck:
      text: Your blow lands, but does not finish it.
      options:
        wait: {label: Continue, then: ending}
    ending:
      text: The journey ends here, unless you hold all three keys.
      options:
        sleep: {label: Sleep, text: End the run as a victory.}
        door: {label: Approach Door, text: Go on to the last act.}

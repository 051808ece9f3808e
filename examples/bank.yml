# A memory bank for read-only-bank.yaml. A bank is shown as written, under any reskin.
route: Take a hard fight only with HP to spare, and with a place to rest soon after it.
deck: Add damage early and defence later. Skip a card that does not make the deck better.
potions: A potion kept at death was wasted. Drink one whenever it saves about ten HP.

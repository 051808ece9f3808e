# Names that are also the plain words of any card game. No reskin changes them.
plain: [HP, gold, energy, card, deck, hand, floor, act, enemy, attack, potion, upgrade, transform,
  heal, rest, shop, boss, unknown]

# Names that are also everyday words. In the game's own prose they count as names only with a capital.
everyday: [anger, bite, blind, blur, burn, burst, calm, chaos, choke, claw, dark, dash, decay, defend,
  dig, discovery, doubt, evaluate, fading, falling, fatal, feed, flight, frost, impatience, injury,
  insight, leap, life, lift, lightning, madness, meditate, monster, nightmare, offering, pain, pray,
  prepared, pride, purity, rage, recall, regret, safety, seek, setup, shame, shifting, silent, slice,
  slow, split, stack, storm, strike, study, surrounded, terror, treasure, trip, void, worship, wound,
  wish, the end]

# The plain words of any card game. No reskin changes them.
plain: [
  HP, gold, energy, card, deck, hand, floor, act, enemy, attack, potion, upgrade, transform, heal,
  rest, shop, boss, unknown
]

# Names that are also everyday words. In the game's own prose they are names only with a capital.
everyday: [
  anger, angry, bear, bite, blind, blur, burn, burst, calm, chaos, chill, choke, chosen, claw,
  clumsy, collect, concentrate, conclude, confusion, consume, curiosity, dagger, dark, darkness,
  dash, decay, defend, dig, discovery, doubt, evaluate, fading, falling, fatal, feed, flight, frost,
  halt, hello, impatience, injury, insight, judgment, lab, lantern, leap, lift, lightning, loop,
  madness, mark, meditate, monster, mushrooms, nightmare, offering, pain, pray, prepared, pride,
  protect, purity, rage, recall, regret, repair, ritual, safety, seek, setup, shame, shifting,
  shovel, silent, slice, slow, split, stack, storm, strike, study, surrounded, terror, treasure,
  trip, vault, violence, void, wish, worship, wound
]

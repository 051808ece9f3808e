# What each character's five unlock levels add, by id.
ironclad:
  - [Heavy Blade, Spot Weakness, Limit Break]
  - [Omamori, Prayer Wheel, Shovel]
  - [Wild Strike, Evolve, Immolate]
  - [Havoc, Sentinel, Exhume]
  - [Blue Candle, Dead Branch, Singing Bowl]
silent:
  - [Bane, Catalyst, Corpse Explosion]
  - [Du-Vu Doll, Smiling Mask, Tiny Chest]
  - [Cloak And Dagger, Accuracy, Storm of Steel]
  - [Art of War, The Courier, Pandora's Box]
  - [Concentrate, Setup, Grand Finale]
defect:
  - [Rebound, Undo, Echo Form]
  - [Turbo, Sunder, Meteor Strike]
  - [Hyperbeam, Recycle, Core Surge]
  - [Cables, Turnip, Runic Capacitor]
  - [Emotion Chip, Symbiotic Virus, DataDisk]
watcher:
  - [Prostrate, Blasphemy, Devotion]
  - [ForeignInfluence, Alpha, MentalFortress]
  - [SpiritShield, Wish, Wireheading]
  - [Akabeko, Yang, CeramicFish]
  - [StrikeDummy, TeardropLocket, CloakClasp]

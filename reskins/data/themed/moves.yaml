names:
  move:
    Incantation: Invoke
    Dark Strike: Sickle
    Chomp: Gnash
    Bellow: Snarl
    Thrash: Lash
    Bite: Snap
    Grow: Swell
    Spit Web: Sticky Spray
    Tackle: Bump
    Lick: Smear
    Corrosive Spit: Muck Shot
    Split: Divide
    Flame Tackle: Muck Bump
    Mug: Rob
    Lunge: Thrust
    Smoke Screen: Take Cover
    Escape: Flee
    Stab: Jab
    Rake: Cudgel
    Entangle: Net
    Scrape: Rummage
    Scratch: Scuffle
    Puncture: Prick
    Smash: Clobber
    Protect: Cover Ally
    Shield Bash: Shield Swing
    Charging: Muttering
    Ultimate Blast: Great Spell
    Rush: Trample
    Skull Bash: Exposing Blow
    Sleep: Slumber
    Stunned: Reeling
    Attack: Attack
    Siphon Soul: Enfeeble
    Bolt: Dizzy Spark
    Beam: Ray
    Goop Spray: Muck Wave
    Preparing: Winding Up
    Slam: Crush
    Charging Up: Stoke
    Fierce Bash: Iron Fist
    Vent Steam: Foul Gas
    Spin: Twirl
    Defensive Mode: Bristle
    Roll Attack: Barrel
    Twin Slam: Double Fist
    Activate: Ignite
    Divider: Six Flames
    Sear: Singe
    Kindle: Flare
    Inferno: Firestorm
    Peck: Talons
    Swoop: Dive
    Caw: Screech
    Butt: Hop
    Fly: Take Wing
    Poke: Prod
    Jolt: Eldritch Ray
    Hex: Jinx
    Debilitate: Lay Bare
    Drain: Sap
    Fell: Topple
    Double Strike: Two Blows
    Suck: Gorge
    Rattle: Clatter
    Harden: Stiffen
    Slash: Hew
    Fury: Onslaught
    Heal: Heal
    Buff: Empower
    Enfeebling Spores: Pollen
    Perplexing Glare: Mad Gaze
    Tail Whip: Tail Sweep
    Mock: Jeer
    Agonizing Slash: Sapping Edge
    Cross Slash: Rapier
    Hug: Grapple
    Maul: Batter
    Multi-Stab: Many Thrusts
    Single Stab: Deep Thrust
    Rally: Muster
    Encourage: Inspire
    Scouring Whip: Flog
    Spawn: Call Help
    Flail: Windmill
    Boost: Wind Gears
    Great Beam: Death Ray
    Support Beam: Guard Ray
    Stasis: Capture
    Heavy Slash: Greatsword
    Face Slap: Gauntlet
    Defensive Stance: Raise Shield
    Gloat: Boast
    Taunt: Insult
    Outrage: Bloodlust
    Execute: Behead
    Fireball: Bone Spear
    Mega Debuff: Great Blight
    Revive: Raise Dead
    Nip: Gnaw
    Regrow: Knit
    Reincarnate: Rise
    Laser: Heat Ray
    Swipe: Paw
    Cut: Graze
    Spike: Sharpen
    Repulse: Bewilder
    Ram: Collide
    Explode: Detonate
    Roar: Howl
    Drool: Slobber
    Nom: Munch
    Quick Tackle: Pounce
    Constrict: Squeeze
    Strong Strike: Big Blow
    Multi-Strike: Many Blows
    Wither: Shrivel
    Implant: Infest
    Glare: Stare
    Count: Rumble
    It Is Time: Doomsday
    Scythe: Wail
    Debuff: Blight
    Snake Strike: Fangs
    Summon: Hatch
    Big Bite: Swallow
    Soul Strike: Soul Darts
    Rebirth: Undeath
    Dark Echo: Death Knell
    Sludge: Grave Rot
    Reverberate: Triple Chime
    Ripple: Time Slip
    Head Slam: Time Theft
    Haste: Rewind
    Square of Protection: Moon Shield
    Circle of Power: Star Might
    Shove: Push
    Fortify: Bolster
    Burn Strike: Ember Lance
    Piercer: Whet
    Impale: Run Through
    Blood Shots: Hail of Doom
    Echo: Doom Blow
    First Buff: First Omen
    Second Buff: Second Omen
    Third Buff: Third Omen
    Fourth Buff: Fourth Omen
    Fifth Buff: Fifth Omen

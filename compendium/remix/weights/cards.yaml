# Written by `python -m benchmarks.remix_weights cards`. See estimates.py.
A Thousand Cuts: {worth: 4.1, cheaper: 3.2, dearer: -3.4, magic: 7.8}
Accuracy: {worth: -0.6, cheaper: 1.5, dearer: -2.2, magic: 1.5}
Acrobatics: {worth: -0.4, dearer: -5.7, magic: 3.2}
Adaptation: {worth: -4.1, dearer: -2.4, magic: 8.1}
Adrenaline: {worth: 7.9, draw: 3.4}
After Image: {worth: 8.4, cheaper: 3.7, dearer: -5.4, magic: 14.2}
Aggregate: {worth: -3.5}
All For One: {worth: -0.6, cheaper: 2.9, damage: 7.4, dearer: -3.3}
All Out Attack: {worth: 4.3, cheaper: 1.5, damage: 9.2, dearer: -2.6}
Alpha: {worth: -8.1, cheaper: 1.5, dearer: -2.8}
Amplify: {worth: -7.5, cheaper: 5.0, dearer: -2.7, magic: 3.1}
Anger: {worth: 3.5, damage: 4.3, dearer: -2.1}
Apotheosis: {worth: 4.8, cheaper: 5.1, dearer: -3.2}
Armaments: {worth: -1.1, block: 4.7, cheaper: 2.6, dearer: -5.2}
Auto Shields: {worth: -0.1, block: 6.9, cheaper: 7.9, dearer: -3.9}
Backflip: {worth: 1.9, block: 4.4, dearer: -4.0}
Backstab: {worth: 5.2, damage: 5.5, dearer: -2.3}
Ball Lightning: {worth: 3.7, cheaper: 4.5, damage: 5.1, dearer: -5.3, magic: 7.4}
Bandage Up: {worth: 2.3, dearer: -1.5, magic: 3.8}
Bane: {worth: 2.9, cheaper: 4.1, damage: 7.3, dearer: -4.6}
Barrage: {worth: -2.6, cheaper: 3.5, damage: 6.4, dearer: -6.8}
Barricade: {worth: -4.5, cheaper: 1.5}
Bash: {damage: 8.2}
Battle Trance: {worth: 5.0, dearer: -3.7, magic: 4.9}
BattleHymn: {worth: 5.2, cheaper: 3.6, dearer: -4.4, magic: 5.0}
Beam Cell: {worth: 1.4, damage: 3.5, dearer: -4.8, magic: 1.5}
Berserk: {worth: -1.2, dearer: -3.3}
Biased Cognition: {worth: 5.8, cheaper: 1.5, dearer: -5.6, magic: 20.2}
Blade Dance: {worth: 3.4, dearer: -4.3, magic: 8.8}
Blasphemy: {worth: -10.4, cheaper: 1.5, dearer: -1.5}
Blind: {worth: 4.1, dearer: -3.8, magic: 4.2}
Blizzard: {worth: -7.4, cheaper: 5.1, dearer: -1.5, magic: 5.2}
Blood for Blood: {worth: 0.5, cheaper: 2.2, damage: 8.5}
Bloodletting: {worth: 0.4, magic: 2.0}
Bludgeon: {worth: 3.0, cheaper: 5.8, damage: 15.1}
Blur: {worth: 1.0, block: 4.5, cheaper: 3.5, dearer: -3.7}
Body Slam: {worth: -2.3, dearer: -2.2}
BootSequence: {worth: 1.1, block: 5.5, dearer: -4.6}
Bouncing Flask: {worth: 6.2, cheaper: 2.5, dearer: -5.1, magic: 10.0}
BowlingBash: {worth: 0.7, cheaper: 4.2, damage: 7.0, dearer: -6.0}
Brilliance: {worth: 3.8, cheaper: 5.4, damage: 9.5, dearer: -3.6}
Brutality: {worth: -2.1, dearer: -1.5}
Buffer: {worth: 1.3, cheaper: 3.5, dearer: -3.0}
Bullet Time: {worth: -4.2, cheaper: 2.9}
Burning Pact: {worth: -1.1, dearer: -3.5, magic: 5.2}
Burst: {worth: -4.9, cheaper: 6.7, dearer: -4.2, magic: 5.0}
Calculated Gamble: {worth: -0.6, dearer: -2.2}
Caltrops: {worth: 0.3, cheaper: 3.1, dearer: -4.1, magic: 6.5}
Capacitor: {worth: -1.7, cheaper: 5.1, dearer: -1.5, magic: 2.1}
Carnage: {worth: 1.1, cheaper: 2.4, damage: 8.7, dearer: -2.3}
CarveReality: {worth: 1.8, damage: 3.4, dearer: -4.8}
Catalyst: {worth: -0.1, cheaper: 2.9, dearer: -4.7}
Chaos: {worth: -2.9, cheaper: 5.4, dearer: -1.5, magic: 7.9}
Chill: {worth: 4.7, dearer: -4.7, magic: 12.0}
Choke: {worth: -3.2, cheaper: 6.1, damage: 8.0, dearer: -4.3, magic: 4.2}
Chrysalis: {worth: -4.3, cheaper: 1.9, dearer: -4.7, magic: 4.8}
Clash: {worth: 0.3, damage: 5.7, dearer: -4.5}
ClearTheMind: {worth: -1.3, dearer: -1.8}
Cleave: {worth: 1.7, cheaper: 2.1, damage: 7.3, dearer: -4.3}
Cloak And Dagger: {worth: 2.1, block: 4.0, dearer: -5.2, magic: 7.2}
Clothesline: {worth: -0.2, cheaper: 3.2, damage: 6.8, dearer: -3.1, magic: 1.5}
Cold Snap: {worth: 4.1, cheaper: 4.7, damage: 4.0, dearer: -4.8, magic: 7.3}
Collect: {worth: -7.0}
Combust: {worth: -0.9, cheaper: 4.9, dearer: -1.5, magic: 8.7}
Compile Driver: {worth: 1.0, damage: 6.1, dearer: -6.3, magic: 2.9}
Concentrate: {worth: -4.8}
Conclude: {worth: -3.8, cheaper: 4.4, damage: 7.6, dearer: -3.6}
ConjureBlade: {worth: -4.4}
Consecrate: {worth: 2.0, damage: 6.7, dearer: -3.9}
Conserve Battery: {worth: 0.7, block: 6.3, cheaper: 2.6, dearer: -3.1}
Consume: {worth: -5.4, cheaper: 2.7, dearer: -4.4, magic: 11.1}
Coolheaded: {worth: 1.3, dearer: -5.2, magic: 2.5}
Core Surge: {worth: 1.9, cheaper: 3.1, damage: 6.0, dearer: -5.9, magic: 1.5}
Corpse Explosion: {worth: 4.2, cheaper: 4.1, dearer: -5.1, magic: 9.9}
Corruption: {worth: -3.6, cheaper: 4.4}
Creative AI: {worth: 2.8, cheaper: 2.9, magic: 7.6}
Crescendo: {worth: -1.8, dearer: -2.4}
Crippling Poison: {worth: -1.3, cheaper: 4.3, dearer: -3.5, magic: 10.4}
CrushJoints: {worth: -1.1, cheaper: 4.3, damage: 6.4, dearer: -6.0, magic: 1.8}
CutThroughFate: {worth: 2.0, damage: 5.0, dearer: -6.1, magic: 1.5}
Dagger Spray: {worth: 2.3, cheaper: 4.6, damage: 9.5, dearer: -3.6}
Dagger Throw: {worth: 4.4, damage: 6.7, dearer: -5.3}
Dark Embrace: {worth: -4.1, cheaper: 2.3, dearer: -1.8, magic: 3.5}
Dark Shackles: {worth: 2.5, dearer: -3.3, magic: 2.5}
Darkness: {worth: 1.4, cheaper: 1.5, dearer: -1.5, magic: 6.6}
Dash: {worth: 4.6, block: 6.2, cheaper: 2.4, damage: 6.8, dearer: -5.8}
Deadly Poison: {worth: 2.1, cheaper: 2.4, dearer: -3.8, magic: 8.1}
DeceiveReality: {worth: -2.5, block: 3.3, dearer: -4.2}
Deep Breath: {worth: -0.2, dearer: -2.1, magic: 1.5}
Defend_B: {block: 4.0}
Defend_G: {block: 2.8}
Defend_P: {block: 1.8}
Defend_R: {block: 3.7}
Deflect: {worth: -0.7, block: 3.8, dearer: -4.1}
Defragment: {worth: 3.4, cheaper: 4.1, dearer: -3.5, magic: 7.7}
Demon Form: {worth: 5.3, cheaper: 2.6, magic: 10.8}
DeusExMachina: {worth: -1.8, magic: 4.2}
DevaForm: {worth: -0.9, cheaper: 1.6, magic: 4.8}
Devotion: {worth: -0.7, cheaper: 1.7, dearer: -1.5, magic: 9.4}
Die Die Die: {worth: 4.5, cheaper: 3.7, damage: 10.6, dearer: -2.2}
Disarm: {worth: 1.0, cheaper: 1.5, dearer: -2.6, magic: 6.0}
Discovery: {worth: -2.5, cheaper: 6.3, dearer: -3.6}
Distraction: {worth: -1.6, dearer: -1.5}
Dodge and Roll: {worth: -1.3, block: 4.1, cheaper: 5.3, dearer: -3.1}
Doom and Gloom: {worth: 4.6, cheaper: 4.4, damage: 4.8, dearer: -4.5, magic: 5.6}
Doppelganger: {worth: -2.5}
Double Energy: {worth: -4.3}
Double Tap: {worth: -1.9, cheaper: 2.8, dearer: -2.0, magic: 3.9}
Dramatic Entrance: {worth: 3.9, damage: 7.0, dearer: -3.6}
Dropkick: {worth: -1.4, damage: 4.0, dearer: -3.4}
Dual Wield: {worth: -6.5, dearer: -1.5, magic: 1.8}
Echo Form: {worth: 4.4, cheaper: 2.9}
Electrodynamics: {worth: 7.4, cheaper: 6.0, dearer: -3.7, magic: 12.8}
EmptyBody: {worth: -0.8, block: 4.3, cheaper: 3.2, dearer: -4.6}
EmptyFist: {worth: 0.2, cheaper: 1.5, damage: 6.2, dearer: -4.0}
EmptyMind: {worth: -1.2, dearer: -6.0, magic: 5.4}
Endless Agony: {worth: 2.6, damage: 2.9, dearer: -5.4}
Enlightenment: {worth: -2.1}
Entrench: {worth: -5.6, cheaper: 1.5, dearer: -3.0}
Envenom: {worth: 6.3, cheaper: 5.7, dearer: -3.6, magic: 8.8}
Eruption: {damage: 8.6}
Escape Plan: {worth: 1.7, block: 3.0, dearer: -4.1}
Establishment: {worth: -5.4, cheaper: 1.5, dearer: -1.5}
Evaluate: {worth: -3.4, block: 5.0, cheaper: 5.5, dearer: -1.5}
Eviscerate: {worth: -0.2, cheaper: 4.9, damage: 13.9}
Evolve: {worth: -3.4, cheaper: 3.7, dearer: -1.5, magic: 2.2}
Exhume: {worth: -1.8, dearer: -1.5}
Expertise: {worth: -2.1, dearer: -3.3}
FTL: {worth: 5.3, damage: 3.6, dearer: -3.8, magic: 1.9}
Fasting2: {worth: -4.5, cheaper: 1.5, dearer: -5.4, magic: 12.7}
FearNoEvil: {worth: 2.6, cheaper: 2.8, damage: 4.2, dearer: -4.9}
Feed: {worth: 0.4, cheaper: 2.8, damage: 5.3, dearer: -3.5, magic: 3.2}
Feel No Pain: {worth: -4.1, cheaper: 3.4, dearer: -3.7, magic: 5.8}
Fiend Fire: {worth: -1.0, cheaper: 2.6, damage: 9.5, dearer: -2.8}
Finesse: {worth: 3.1, block: 1.5, dearer: -3.6}
Finisher: {worth: -2.1, cheaper: 2.1, damage: 4.3, dearer: -3.4}
Fire Breathing: {worth: 0.0, cheaper: 4.8, dearer: -1.5, magic: 4.5}
Fission: {worth: -1.8, dearer: -6.0}
Flame Barrier: {worth: 1.4, block: 6.5, cheaper: 2.1, dearer: -2.7, magic: 6.3}
Flash of Steel: {worth: 4.4, damage: 2.6, dearer: -4.3}
Flechettes: {worth: -2.3, cheaper: 3.6, damage: 4.6, dearer: -4.2}
Flex: {worth: -1.2, dearer: -2.1, magic: 2.1}
FlurryOfBlows: {worth: 2.1, damage: 4.7, dearer: -6.6}
Flying Knee: {worth: 2.5, cheaper: 4.7, damage: 6.7, dearer: -4.5}
FlyingSleeves: {worth: -0.3, cheaper: 3.7, damage: 5.9, dearer: -3.2}
FollowUp: {worth: -1.0, damage: 4.2}
Footwork: {worth: 0.2, cheaper: 2.9, dearer: -3.4, magic: 4.6}
Force Field: {worth: -3.9, block: 8.0, cheaper: 2.2}
ForeignInfluence: {worth: 0.5, dearer: -4.8}
Forethought: {worth: -9.3}
Fusion: {worth: -6.2, cheaper: 4.1, dearer: -4.3, magic: 1.9}
Gash: {worth: 0.6, damage: 2.6, dearer: -3.4, magic: 1.5}
Genetic Algorithm: {worth: -4.5, cheaper: 3.8, dearer: -2.4, magic: 1.5}
Ghostly Armor: {worth: -0.1, block: 5.2, cheaper: 2.9, dearer: -1.5}
Glacier: {worth: 5.2, block: 5.0, cheaper: 3.9, dearer: -3.0, magic: 8.1}
Glass Knife: {worth: 6.4, cheaper: 3.6, damage: 9.9, dearer: -5.2}
Go for the Eyes: {worth: -0.3, damage: 3.9, dearer: -4.9, magic: 1.5}
Good Instincts: {worth: 2.6, block: 5.6, dearer: -2.5}
Grand Finale: {worth: -1.0, damage: 1.5, dearer: -2.8}
Halt: {worth: -1.3, block: 3.1, dearer: -5.5, magic: 3.2}
HandOfGreed: {worth: 2.6, cheaper: 2.6, damage: 10.0, dearer: -3.2, magic: 4.0}
Havoc: {worth: -1.3}
Headbutt: {worth: 0.5, cheaper: 2.8, damage: 7.7, dearer: -5.0}
Heatsinks: {worth: -2.5, cheaper: 4.7, dearer: -1.5, magic: 5.6}
Heavy Blade: {worth: -0.2, cheaper: 4.8, damage: 7.3, dearer: -6.5, magic: 3.9}
Heel Hook: {worth: -2.2, damage: 3.6, dearer: -4.3}
Hello World: {worth: 4.1, cheaper: 5.7, dearer: -2.8}
Hemokinesis: {worth: 0.6, cheaper: 3.8, damage: 7.9, dearer: -2.4}
Hologram: {worth: -1.7, block: 2.6, dearer: -2.2}
Hyperbeam: {worth: -0.2, cheaper: 1.5, damage: 17.8, dearer: -2.8}
Immolate: {worth: 8.8, cheaper: 5.2, damage: 16.7, dearer: -3.1}
Impatience: {worth: -5.2, dearer: -1.5, magic: 1.5}
Impervious: {worth: 5.9, block: 5.0, cheaper: 2.3, dearer: -4.8}
Indignation: {worth: 1.6, cheaper: 5.8, dearer: -4.0, magic: 1.5}
Infernal Blade: {worth: -0.4, dearer: -4.8}
Infinite Blades: {worth: 5.5, cheaper: 3.9, dearer: -2.7}
Inflame: {worth: -0.4, cheaper: 3.0, dearer: -1.5, magic: 9.4}
InnerPeace: {worth: -1.7, dearer: -2.6, magic: 1.5}
Intimidate: {worth: 0.4, dearer: -2.1, magic: 2.2}
Iron Wave: {worth: 2.0, block: 3.1, cheaper: 2.1, damage: 3.5, dearer: -4.6}
Jack Of All Trades: {worth: 1.1, dearer: -2.7, magic: 2.4}
Judgement: {worth: -3.1, cheaper: 1.5, dearer: -4.3, magic: 3.5}
Juggernaut: {worth: -1.1, cheaper: 1.8, dearer: -1.5, magic: 4.5}
JustLucky: {worth: 1.4, block: 2.5, damage: 2.5, dearer: -3.9, magic: 1.5}
Leap: {worth: -0.3, block: 8.9, cheaper: 1.5, dearer: -6.8}
Leg Sweep: {worth: 3.1, block: 7.2, cheaper: 3.6, dearer: -5.2, magic: 1.6}
LessonLearned: {worth: -3.2, cheaper: 2.0, damage: 4.8, dearer: -2.2}
LikeWater: {worth: -2.4, cheaper: 2.0, dearer: -2.8, magic: 1.8}
Limit Break: {worth: -0.7, cheaper: 2.2, dearer: -1.5}
Lockon: {worth: 0.7, cheaper: 2.8, damage: 3.7, dearer: -4.5, magic: 1.5}
Loop: {worth: -1.1, cheaper: 2.0, dearer: -2.1, magic: 3.1}
Machine Learning: {worth: 1.8, cheaper: 2.7, dearer: -2.5, magic: 4.5}
Madness: {worth: -1.3}
Magnetism: {worth: 2.5, cheaper: 3.7, dearer: -4.4, magic: 5.7}
Malaise: {worth: 5.3}
Master of Strategy: {worth: 5.7, dearer: -7.6, magic: 8.3}
MasterReality: {worth: -2.9, dearer: -1.9}
Masterful Stab: {worth: 3.0, damage: 8.2, dearer: -5.2}
Mayhem: {worth: 7.4, cheaper: 5.2, dearer: -2.6, magic: 7.3}
Meditate: {worth: 1.2, dearer: -5.3, magic: 4.4}
Melter: {worth: -1.9, cheaper: 3.2, damage: 6.4, dearer: -2.8}
MentalFortress: {worth: -4.5, cheaper: 1.5, dearer: -3.2, magic: 6.4}
Metallicize: {worth: 1.5, cheaper: 4.0, dearer: -4.0, magic: 11.4}
Metamorphosis: {worth: -2.0, cheaper: 4.2, dearer: -4.0, magic: 2.8}
Meteor Strike: {worth: -6.1, damage: 7.0, magic: 1.5}
Mind Blast: {worth: -0.9, cheaper: 4.3, dearer: -1.6}
Multi-Cast: {worth: -7.6}
Neutralize: {damage: 3.6}
Night Terror: {worth: -8.4, cheaper: 1.5, magic: 1.5}
Nirvana: {worth: -6.7, cheaper: 2.7, dearer: -2.5, magic: 7.5}
Noxious Fumes: {worth: 11.2, cheaper: 1.5, dearer: -2.9, magic: 9.5}
Offering: {worth: 5.1, magic: 1.5}
Omniscience: {worth: -4.1, cheaper: 2.0}
Outmaneuver: {worth: -3.2}
Panacea: {worth: 0.1, dearer: -1.7, magic: 1.5}
Panache: {worth: 4.6, dearer: -2.2, magic: 8.5}
PanicButton: {worth: 7.7, block: 4.3, dearer: -3.5}
PathToVictory: {worth: -1.2, cheaper: 5.1, dearer: -4.1, magic: 2.7}
Perfected Strike: {worth: 2.7, cheaper: 2.4, damage: 2.9, dearer: -5.3, magic: 7.2}
Perseverance: {worth: -2.5, block: 4.3, cheaper: 5.1, dearer: -1.7, magic: 1.5}
Phantasmal Killer: {worth: 7.3, dearer: -2.4}
PiercingWail: {worth: -0.5, cheaper: 1.7, dearer: -1.5, magic: 1.5}
Poisoned Stab: {worth: 3.1, cheaper: 4.2, damage: 4.4, dearer: -3.0, magic: 5.2}
Pommel Strike: {worth: 2.6, damage: 4.7, dearer: -2.9, magic: 3.1}
Power Through: {worth: 1.2, block: 8.9, dearer: -2.1}
Pray: {worth: -4.8, cheaper: 7.4, dearer: -6.1, magic: 9.4}
Predator: {worth: 5.5, cheaper: 4.7, damage: 9.5, dearer: -5.2}
Prepared: {worth: -2.5, magic: 2.0}
Prostrate: {worth: 0.0, block: 3.7, dearer: -3.6, magic: 3.5}
Protect: {worth: -1.8, block: 9.0, cheaper: 3.3, dearer: -3.1}
Pummel: {worth: 2.0, cheaper: 3.0, damage: 4.1, dearer: -1.5}
Purity: {worth: -3.1, dearer: -1.5, magic: 1.5}
Quick Slash: {worth: 1.1, damage: 7.6, dearer: -5.8}
Rage: {worth: 0.3, dearer: -2.8, magic: 5.3}
Ragnarok: {worth: 0.3, cheaper: 8.7, damage: 16.9}
Rainbow: {worth: 3.7, cheaper: 4.7, dearer: -4.1}
Rampage: {worth: -0.1, cheaper: 2.1, damage: 5.2, dearer: -4.2, magic: 1.5}
ReachHeaven: {worth: 1.9, cheaper: 6.8, damage: 9.5, dearer: -5.7}
Reaper: {worth: 1.7, cheaper: 5.0, damage: 5.8, dearer: -3.4}
Reboot: {worth: -1.6, dearer: -4.1, magic: 8.1}
Rebound: {worth: -3.2, cheaper: 1.5, damage: 7.5, dearer: -4.5}
Reckless Charge: {worth: 0.6, damage: 6.2, dearer: -3.9}
Recycle: {worth: -6.4}
Redo: {worth: -2.3, dearer: -4.1}
Reflex: {worth: -3.5, magic: 1.5}
Reinforced Body: {worth: 1.9, block: 5.8}
Reprogram: {worth: -8.9, cheaper: 1.5, dearer: -1.5, magic: 1.5}
Riddle With Holes: {worth: 1.1, cheaper: 4.3, damage: 10.5, dearer: -2.8}
Rip and Tear: {worth: 2.2, cheaper: 7.3, damage: 11.3, dearer: -3.4}
Rupture: {worth: -4.7, cheaper: 1.5, dearer: -1.8, magic: 1.5}
Sadistic Nature: {worth: 3.1, dearer: -1.5, magic: 3.9}
Sanctity: {worth: -3.1, block: 4.1, dearer: -1.5, magic: 1.5}
SandsOfTime: {worth: 1.1, cheaper: 2.3, damage: 10.4}
SashWhip: {worth: 0.6, cheaper: 4.7, damage: 6.5, dearer: -3.9, magic: 1.5}
Scrape: {worth: 1.1, damage: 6.1, dearer: -4.0, magic: 6.5}
Scrawl: {worth: 4.5, dearer: -5.7}
Searing Blow: {worth: -1.3, cheaper: 1.6, damage: 3.4, dearer: -1.8}
Second Wind: {worth: -1.8, block: 3.1, cheaper: 1.5, dearer: -1.5}
Secret Technique: {worth: -2.2, dearer: -1.9}
Secret Weapon: {worth: 0.0, dearer: -2.3}
Seeing Red: {worth: -0.1}
Seek: {worth: 1.1, dearer: -5.6, magic: 1.5}
Self Repair: {worth: 2.6, cheaper: 5.3, dearer: -3.6, magic: 8.1}
Sentinel: {worth: -2.5, block: 3.5, cheaper: 4.7, dearer: -3.9}
Setup: {worth: -6.3}
Sever Soul: {worth: 0.9, cheaper: 2.4, damage: 8.2, dearer: -2.7}
Shockwave: {worth: 2.9, cheaper: 2.2, dearer: -1.5, magic: 2.1}
Shrug It Off: {worth: 1.3, block: 5.2, dearer: -3.2}
SignatureMove: {worth: 0.1, cheaper: 3.6, damage: 6.9, dearer: -6.5}
Skewer: {worth: -0.2, damage: 7.7}
Skim: {worth: -0.9, dearer: -3.1, magic: 4.0}
Slice: {worth: 0.6, damage: 4.6, dearer: -3.6}
SpiritShield: {worth: -4.5, cheaper: 5.2, dearer: -4.5, magic: 3.3}
Spot Weakness: {worth: -3.2, cheaper: 5.4, dearer: -4.5, magic: 8.7}
Stack: {worth: -1.7, cheaper: 4.0, dearer: -1.5}
Static Discharge: {worth: 3.9, cheaper: 4.3, dearer: -3.5, magic: 5.5}
Steam: {worth: 1.4, block: 7.5, dearer: -3.0}
Steam Power: {worth: -0.6, dearer: -3.9, magic: 5.3}
Storm: {worth: -0.8, cheaper: 6.4, dearer: -3.7, magic: 5.1}
Storm of Steel: {worth: -9.2, dearer: -1.5}
Streamline: {worth: 1.1, cheaper: 1.5, damage: 5.4, dearer: -3.4}
Strike_B: {damage: 4.8}
Strike_G: {damage: 7.6}
Strike_P: {damage: 5.3}
Strike_R: {damage: 5.4}
Study: {worth: -5.5, cheaper: 1.5, dearer: -1.5, magic: 2.1}
Sucker Punch: {worth: 2.6, cheaper: 3.7, damage: 6.9, dearer: -4.6, magic: 1.9}
Sunder: {worth: -0.1, damage: 9.2}
Survivor: {block: 7.2}
Sweeping Beam: {worth: -0.3, damage: 7.3, dearer: -5.9, magic: 5.0}
Swift Strike: {worth: 2.7, damage: 3.6, dearer: -4.2}
Swivel: {worth: -4.0, block: 4.9, cheaper: 3.5, dearer: -4.6}
Sword Boomerang: {worth: -0.7, cheaper: 3.0, damage: 7.2, dearer: -2.8}
Tactician: {worth: -3.0, magic: 1.8}
TalkToTheHand: {worth: 2.7, cheaper: 6.9, damage: 3.6, dearer: -3.9, magic: 5.8}
Tantrum: {worth: 6.7, cheaper: 4.6, damage: 5.0, dearer: -6.8}
Tempest: {worth: 2.0}
Terror: {worth: 4.0, dearer: -4.0}
The Bomb: {worth: 0.6, cheaper: 3.4, dearer: -7.0, magic: 9.8}
Thinking Ahead: {worth: 0.0, dearer: -6.7, extra: 3.0}
ThirdEye: {worth: -2.0, block: 4.6, cheaper: 4.0, dearer: -3.7, magic: 1.5}
Thunder Strike: {worth: -3.6, cheaper: 2.1, damage: 6.4}
Thunderclap: {worth: 1.6, cheaper: 3.1, damage: 3.6, dearer: -4.4}
Tools of the Trade: {worth: 3.6, dearer: -3.3, magic: 3.6}
Transmutation: {worth: -1.3}
Trip: {worth: 4.5, dearer: -6.0, magic: 3.9}
True Grit: {worth: -1.7, block: 4.9, cheaper: 2.4, dearer: -3.9}
Turbo: {worth: -2.9, magic: 5.4}
Twin Strike: {worth: 1.8, cheaper: 2.9, damage: 6.6, dearer: -4.3}
Underhanded Strike: {worth: -0.9, damage: 10.4}
Undo: {worth: 2.0, block: 8.6, cheaper: 2.0, dearer: -6.9}
Unload: {worth: 0.4, cheaper: 1.5, damage: 9.1, dearer: -1.5}
Uppercut: {worth: 2.1, cheaper: 5.9, damage: 7.4, dearer: -4.0, magic: 2.7}
Vault: {worth: -0.7, cheaper: 1.5}
Vengeance: {worth: 0.7, cheaper: 5.9, dearer: -4.8, magic: 7.1}
Venomology: {worth: 2.3, dearer: -5.6}
Vigilance: {block: 5.7}
Violence: {worth: 5.0, dearer: -4.6, magic: 1.5}
Wallop: {worth: 2.2, cheaper: 2.2, damage: 9.6, dearer: -4.2}
Warcry: {worth: -1.4, dearer: -1.8, magic: 1.6}
WaveOfTheHand: {worth: -10.4, cheaper: 5.8, dearer: -3.1, magic: 3.2}
Weave: {worth: 1.2, damage: 3.9, dearer: -4.8}
Well Laid Plans: {worth: 0.4, cheaper: 3.4, dearer: -1.8, magic: 1.5}
WheelKick: {worth: 2.9, cheaper: 7.1, damage: 10.2, dearer: -6.6, magic: 5.4}
Whirlwind: {worth: 1.5, damage: 12.2}
White Noise: {worth: 2.5, dearer: -3.2}
Wild Strike: {worth: 0.5, cheaper: 3.1, damage: 7.8, dearer: -3.5}
WindmillStrike: {worth: -3.3, cheaper: 1.5, damage: 5.4, dearer: -2.6, magic: 3.5}
Wireheading: {worth: -3.5, cheaper: 4.1, dearer: -3.5, magic: 1.5}
Wish: {worth: 1.6, block: 3.5, cheaper: 3.0, damage: 2.4, magic: 2.0}
Worship: {worth: -6.1, cheaper: 4.4, dearer: -1.5, magic: 12.2}
Wraith Form v2: {worth: 6.8, cheaper: 3.4, magic: 23.0}
WreathOfFlame: {worth: -7.3, cheaper: 3.9, dearer: -1.7, magic: 6.1}
defect: {Dark: -2.3, Frail: -1.8, Frost: 1.0, Lightning: -4.6, Lockon: -0.4, Mantra: -0.2, Vulnerable: -3.5, Weakened: 1.2}
ironclad: {Dark: 1.2, Frail: -0.6, Frost: -0.4, Lightning: 0.9, Lockon: -0.1, Mantra: 0.0, Vulnerable: 8.8, Weakened: 5.6}
silent: {Dark: 0.5, Frail: -1.3, Frost: -0.2, Lightning: -1.8, Lockon: 0.2, Mantra: -0.8, Vulnerable: -2.1, Weakened: 7.8}
watcher: {Dark: 1.7, Frail: -1.2, Frost: -0.5, Lightning: -0.3, Lockon: 0.0, Mantra: -4.8, Vulnerable: -2.4, Weakened: -2.0}

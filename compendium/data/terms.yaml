# Where the mod has an id for a term, that is its id here.
Slay the Spire: {}
Spire: {}
Neow: {}
Ascension: {}
Merchant: {}

IRONCLAD: {name: Ironclad, group: character}
THE_SILENT: {name: Silent, group: character}
DEFECT: {name: Defect, group: character}
WATCHER: {name: Watcher, group: character}

Exordium: {group: act}
TheCity: {name: The City, group: act}
TheBeyond: {name: The Beyond, group: act}
TheEnding: {name: The Ending, group: act}

Monster: {group: map label}
Elite: {group: map label}
Unknown: {group: map label}
Rest Site: {group: map label}
Shop: {group: map label}
Treasure: {group: map label}
Boss: {}
Burning Elite: {}

Ruby Key: {group: key}
Emerald Key: {group: key}
Sapphire Key: {group: key}

Rest: {}
Smith: {group: rest option}
Lift: {group: rest option}
Toke: {group: rest option}
Dig: {group: rest option}
Recall: {group: rest option}

# Words by which prose refers to a family of enemies, or to one for short.
Gremlin: {}
Slime: {}
Louse: {}
Slaver: {}
Nob: {}

# The labels of event options that are particular to the game, and what every reskin shows instead.
Banana: First Gift
Donut: Second Gift
Box: Third Gift
Purify: Wash Away
Outrun: Run
Smash: Endure
Hide: Lie Flat
Gather Gold: Pick It Up
Forget: Let Go
Change: Exchange
Grow: Improve
Stomp: Clear a Way
Reach Inside: Search It
Deeper: Try Again
Elegance: Learn One
Simplicity: Learn the Other
COWARDICE: Get Out
VICTORY: Stay
Test J.A.X.: Take the Drug
Become Test Subject: Volunteer
Ingest Mutagens: Drink
Desecrate: Loot It
Smash and Grab: Steal
Stay in Line: Join In
Open Coffin: Open It
I am War: Ask for Battle
I am Awake: Ask for Mastery
I am Rich: Ask for Gold
I am Healthy: Ask for Health
Jump Inside: Step In
Open Sphere: Break In
Don the Red Mask: Show Your Mask
Embrace Madness: Give In
Retrace Your Steps: Turn Back
Adjustments: Small Job
Clean Up: Middling Job
Full Service: Large Job
Punch: Refuse
A Pick Me Up?: Ask for a Potion
Riches?: Ask for Gold
Success?: Ask for a Card
How do I leave?: Ask to Leave
Take and Give: Swap
Enter the Portal: Take It
Murderer: Challenger
Owner: Favourite
Approach Door: Go Through
# Ordinary words that are also the names of cards or terms, and would be renamed as those.
Pray: Pay Respects
Channel: Float
Strike: Grab On
Recall: Remember
Focus: Think It Over
Rummage: Poke Around
# The opening blessings, and their costs. N stands for a figure.
Choose a Card to obtain: Pick a new card
Choose a rare Card to obtain: Pick a new rare card
Choose a colorless Card to obtain: Pick a new Colorless card
Choose a rare colorless Card to obtain: Pick a new rare Colorless card
Obtain a random rare Card: Get a rare card at random
Obtain a random common Relic: Get a common Relic at random
Obtain a random rare Relic: Get a rare Relic at random
Obtain a random boss Relic: Get a boss Relic at random
Obtain N random Potions: Get N Potions at random
Obtain a Curse: Get a Curse
Remove a Card from your deck: Remove one of your cards
Lose your starting Relic: Give up your first Relic
Enemies in your next three combats have N HP: For 3 fights, enemies start at N HP

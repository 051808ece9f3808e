# The labels of event options that are particular to the game, and what every reskin shows instead.
Banana: First Gift
Donut: Second Gift
Box: Third Gift
Purify: Cleanse
Outrun: Run
Smash: Endure
Hide: Duck
Gather Gold: Pick It Up
Forget: Let Go
Change: Exchange
Grow: Improve
Stomp: Clear a Way
Reach Inside: Rummage
Deeper: Try Again
Elegance: Study One
Simplicity: Study the Other
COWARDICE: Slip Away
VICTORY: Stay
Test J.A.X.: Take the Drug
Become Test Subject: Volunteer
Ingest Mutagens: Drink
Desecrate: Plunder
Smash and Grab: Steal
Stay in Line: Join In
Open Coffin: Open It
I am War: Wish for Battle
I am Awake: Wish for Mastery
I am Rich: Wish for Gold
I am Healthy: Wish for Health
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

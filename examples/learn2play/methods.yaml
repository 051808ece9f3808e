# Learn2Play's comparison: its six methods on its 20 games, three trials each.
#   spire-mcp bench --config examples/learn2play/methods.yaml --checkout PATH --model PROVIDER:NAME

trials: 3
sweep:
  memory: [none, transcript, reflexion, evotest, reasoning-bank, awm]
  game:
    - learn2play:primordialsoup
    - learn2play:gemforge
    - learn2play:catnip
    - learn2play:dungeon
    - learn2play:synergycorp
    - learn2play:dreamgarden
    - learn2play:ecosphere
    - learn2play:grapevine
    - learn2play:hauntedinn
    - learn2play:castaway
    - learn2play:roadside_observatory
    - learn2play:lost_and_found
    - learn2play:mola_tea
    - learn2play:plague
    - learn2play:patch_reality_moderate
    - learn2play:poisoner
    - learn2play:hezu
    - learn2play:redeye
    - learn2play:butterfly
    - learn2play:modelkeeper_expert

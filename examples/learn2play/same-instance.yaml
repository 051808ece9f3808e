# Learn2Play's control: its ten reshuffled games, against the same instance in every episode.
#   spire-mcp bench --config examples/learn2play/same-instance.yaml --checkout PATH --model PROVIDER:NAME

trials: 3
episodes: 10
memory: transcript
sweep:
  game:
    - learn2play:synergycorp
    - learn2play:hauntedinn
    - learn2play:roadside_observatory
    - learn2play:lost_and_found
    - learn2play:mola_tea
    - learn2play:plague
    - learn2play:poisoner
    - learn2play:hezu
    - learn2play:butterfly
    - learn2play:modelkeeper_expert
arms:
  reshuffled:
  same-instance: {same_instance: true}

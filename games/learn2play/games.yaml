# From Learn2Play Bench (arXiv:2610.08215, appendix A). A challenge has 10 episodes and weight 3.
primordialsoup: {reference: 110}
gemforge: {reference: 791}
catnip: {reference: 320, challenge: true}
dungeon: {reference: 54}
synergycorp: {reference: 137, reshuffled: true}
dreamgarden: {reference: 6300, challenge: true}
ecosphere: {reference: 339}
grapevine: {reference: 16}
hauntedinn: {reference: 200, reshuffled: true}
castaway: {reference: 241}
roadside_observatory: {reference: 1000, challenge: true, reshuffled: true}
lost_and_found: {reference: 1000, reshuffled: true}
mola_tea: {reference: 1000, challenge: true, reshuffled: true}
plague: {reference: 100, reshuffled: true}
patch_reality_moderate: {reference: 960}
poisoner: {reference: 100, reshuffled: true}
hezu: {reference: 7, reshuffled: true}
redeye: {reference: 100, challenge: true}
butterfly: {reference: 439, reshuffled: true}
modelkeeper_expert: {reference: 100, reshuffled: true}

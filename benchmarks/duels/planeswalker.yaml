# Ten spells each, with effects drawn at random. The opponent is measured here, so never tune it on this duel.
system: Planeswalker
rounds: 20
spells: planeswalker.csv
casters:
  - {name: Ash, hitPoints: 26, will: 2, colors: [red], spells: [S0, S1, S2, S3, S4, S5, S6, S7, S8, S9]}
  - {name: Bryn, hitPoints: 26, will: 2, colors: [red], spells: [S10, S11, S12, S13, S14, S15, S16, S17, S18, S19]}

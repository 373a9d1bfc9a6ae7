# Ten spells each, with effects drawn at random. The opponent is measured here, so never tune it on this duel.
system: Bluvardy
rounds: 20
spells: bluvardy.csv
casters:
  - {name: Ash, hitPoints: 26, casterClass: magic user, level: 6, intelligence: 16, mana: 26, spells: [S0, S1, S2, S3, S4, S5, S6, S7, S8, S9]}
  - {name: Bryn, hitPoints: 26, casterClass: magic user, level: 6, intelligence: 16, mana: 26, spells: [S10, S11, S12, S13, S14, S15, S16, S17, S18, S19]}

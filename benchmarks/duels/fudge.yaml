# Ten spells each, with effects drawn at random. The opponent is measured here, so never tune it on this duel.
system: Fudge
rounds: 20
spells: fudge.csv
casters:
  - {name: Ash, hitPoints: 16, magic: Good, skill: Great, power: 24, memorized: [{name: S0, device: ring}], spells: [S0, S1, S2, S3, S4, S5, S6, S7, S8, S9]}
  - {name: Bryn, hitPoints: 16, magic: Good, skill: Great, power: 24, memorized: [{name: S10, device: ring}], spells: [S10, S11, S12, S13, S14, S15, S16, S17, S18, S19]}

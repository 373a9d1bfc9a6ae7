# Fire against water. Try: examples/run balance examples/duels/fudge.yaml
system: Fudge
rounds: 20
spells: fudge.csv
casters:
  - name: Mira
    hitPoints: 15
    reasoning: Good
    willpower: Good
    magic: Good
    skill: Great
    affinity: Fire
    power: 24
    spells: [Ember Dart, Furnace Roar, Clinging Pitch, Heat Haze, Cauterize, Stoke the Coals]
    memorized:
      - { name: Ember Dart, device: flint }
      - { name: Stoke the Coals, device: iron nail }
  - name: Osk
    hitPoints: 17
    reasoning: Good
    willpower: Good
    magic: Good
    skill: Great
    affinity: Water
    power: 24
    spells: [Sleet Needle, Breaking Wave, Undertow, Shell of Ice, Leeching Mist, Still Pool]
    memorized:
      - { name: Sleet Needle, device: fish bone }
      - { name: Still Pool, device: mussel shell }

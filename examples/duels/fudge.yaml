# Fire against water. Try: examples/run balance examples/duels/fudge.yaml
system: Fudge
rounds: 15
spells: fudge.csv
casters:
  - name: Mira
    hitPoints: 14
    reasoning: Good
    willpower: Good
    magic: Good
    skill: Great
    affinity: Fire
    power: 14
    spells: [Ember Dart, Furnace Roar, Clinging Pitch, Heat Haze, Cauterize, Stoke the Coals]
    memorized:
      - { name: Ember Dart, device: flint }
  - name: Osk
    hitPoints: 14
    reasoning: Good
    willpower: Good
    magic: Good
    skill: Great
    affinity: Water
    power: 14
    spells: [Sleet Needle, Breaking Wave, Undertow, Shell of Ice, Leeching Mist, Still Pool]
    memorized:
      - { name: Sleet Needle, device: fish bone }

# Fire against water. Try: examples/run balance examples/duels/fudge.yaml
system: Fudge
rounds: 20
spells: fudge.csv
casters:
  - name: Mira
    hitPoints: 18
    reasoning: Good
    willpower: Good
    magic: Good
    skill: Great
    affinity: Fire
    power: 20
    spells: [Ember Dart, Furnace Roar, Clinging Pitch, Heat Haze, Cauterize, Stoke the Coals]
    memorized:
      - { name: Ember Dart, device: flint }
      - { name: Cauterize, device: iron nail }
  - name: Osk
    hitPoints: 20
    reasoning: Good
    willpower: Good
    magic: Good
    skill: Great
    affinity: Water
    power: 20
    spells: [Sleet Needle, Breaking Wave, Undertow, Shell of Ice, Spring Water, Still Pool]
    memorized:
      - { name: Sleet Needle, device: fish bone }
      - { name: Shell of Ice, device: mussel shell }

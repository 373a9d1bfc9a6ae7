# Fire against water. Try: examples/run balance examples/duels/fudge.yaml
system: Fudge
rounds: 20
spells:
  - { name: "Ember Dart", power: "2", complexity: "Fair", difficulty: "Fair", type: "Fire", effects: "damage 1d6+1" }
  - { name: "Furnace Roar", power: "5", complexity: "Fair", difficulty: "Fair", type: "Fire", effects: "damage 3d6+@margin" }
  - { name: "Clinging Pitch", power: "3", complexity: "Fair", difficulty: "Fair", type: "Fire", effects: "damage 1d4+1 for 3" }
  - { name: "Heat Haze", power: "2", complexity: "Mediocre", difficulty: "Fair", type: "Fire", effects: "damage 2; modifier -1 for 3" }
  - { name: "Cauterize", power: "2", complexity: "Mediocre", difficulty: "Fair", type: "Fire", effects: "heal 2d4+2" }
  - { name: "Stoke the Coals", power: "1", complexity: "Mediocre", difficulty: "Mediocre", type: "Fire", effects: "restore 1d4+4" }
  - { name: "Sleet Needle", power: "2", complexity: "Fair", difficulty: "Fair", type: "Water", effects: "damage 1d4+2" }
  - { name: "Breaking Wave", power: "5", complexity: "Fair", difficulty: "Fair", type: "Water", effects: "damage 2d8+4" }
  - { name: "Undertow", power: "3", complexity: "Fair", difficulty: "Fair", type: "Water", effects: "damage 1d6+1; drain 1d4+1" }
  - { name: "Shell of Ice", power: "2", complexity: "Mediocre", difficulty: "Fair", type: "Water", effects: "ward 1d4+5" }
  - { name: "Spring Water", power: "2", complexity: "Mediocre", difficulty: "Fair", type: "Water", effects: "heal 1d4 for 3" }
  - { name: "Still Pool", power: "1", complexity: "Mediocre", difficulty: "Mediocre", type: "Water", effects: "modifier +1 for 4; discount 1 for 4" }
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

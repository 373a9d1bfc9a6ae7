# A wizards' duel. Play it with: examples/run play examples/scenarios/fudge.yaml
system: Fudge
seed: 7
spells:
  - { name: Ember Dart, power: 2, complexity: Fair, type: Fire, data: { damage: 2d6 } }
  - { name: Veil of Fog, power: 4, complexity: Fair, type: Water, lasting: true }
casters:
  - name: Mira
    reasoning: Good
    willpower: Good
    magic: Great
    skill: Great
    affinity: Fire
    power: 30
    spells: [Ember Dart]
    memorized:
      - { name: Ember Dart, device: flint }
  - name: Osk
    magic: Great
    skill: Good
    power: 30
    spells: [Veil of Fog]
actions:
  - { action: cast, caster: Osk, spell: Veil of Fog }
  - { action: pass time, time: { rounds: 1 } }
  - action: cast
    caster: Mira
    spell: Ember Dart
    target: Osk
    resistance: Fair
    counters:
      - { counterer: Osk, effort: double }
  - { action: pass time, time: { rounds: 1 } }
  - { action: power projection, challenger: Mira, rival: Osk, powerPerRound: 3 }
  - { action: restore, caster: Mira, amount: 30 }
  - { action: restore, caster: Osk, amount: 30 }

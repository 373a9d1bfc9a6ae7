# Two rounds of a combat. Play it with: examples/run play examples/scenarios/planeswalker.yaml
system: Planeswalker
seed: 1
houseRules:
  spentSpells: to bottom
spells:
  - { name: Cinder Lance, cost: "{1}{R}" }
  - { name: Dawn Charge, cost: 4, colors: [red, white] }
  - { name: Tanglevine, cost: "{G/U}{G/U}" }
  - { name: Grafted Fang, cost: "{3}{B/P}" }
casters:
  - name: Kessa
    will: 3
    colors: [red, white]
    spells: [Cinder Lance, Dawn Charge]
  - name: Thorn
    will: 2
    colors: [green, blue]
    spells: [Tanglevine, Grafted Fang]
actions:
  - { action: start combat, order: [Kessa, Thorn] }
  - { action: cast, caster: Kessa, spell: Dawn Charge, target: Thorn }
  - { action: end turn, caster: Kessa }
  - { action: cast, caster: Thorn, spell: Tanglevine, target: Kessa }
  - { action: end turn, caster: Thorn }
  - { action: cast, caster: Kessa, spell: Cinder Lance, target: Thorn }
  - { action: end turn, caster: Kessa }
  - { action: cast, caster: Thorn, spell: Grafted Fang }
  - { action: end combat }

# A knight of the forge against a witch of the fens. Try: examples/run balance examples/duels/planeswalker.yaml
system: Planeswalker
rounds: 12
houseRules:
  spentSpells: to bottom
spells:
  - { name: "Cinder Lance", cost: "{1}{R}", effects: "damage 3" }
  - { name: "Dawn Charge", cost: "{2}{R}{W}", effects: "damage 1d6+2; heal 2" }
  - { name: "Open the Kiln", cost: "{X}{X}{R}", effects: "damage @x" }
  - { name: "Oath of Brass", cost: "{1}{W}", effects: "ward 4" }
  - { name: "Kindled Hound", cost: "{3}{R}", effects: "damage 2 for 4" }
  - { name: "Field Chapel", cost: "{2}{W}", effects: "heal 2 for 3" }
  - { name: "Bramble Snare", cost: "{1}{G}", effects: "damage 2; drain 2" }
  - { name: "Bog Wyrm", cost: "{4}{B}{G}", effects: "damage 1d4+1 for 4" }
  - { name: "Grafted Fang", cost: "{2}{B/P}", effects: "damage 4" }
  - { name: "Marrow Tithe", cost: "{3}{B}", effects: "damage 3; heal 3" }
  - { name: "Deep Loam", cost: "{G}", effects: "restore 2 for 3" }
  - { name: "Elder's Patience", cost: "{1}{B/G}", effects: "discount 1 for 4; ward 2" }
casters:
  - name: Kessa
    hitPoints: 20
    will: 2
    colors: [red, white]
    spells: [Cinder Lance, Kindled Hound, Oath of Brass, Dawn Charge, Field Chapel, Open the Kiln]
  - name: Thorn
    hitPoints: 22
    will: 2
    colors: [black, green]
    spells: [Deep Loam, Bramble Snare, Grafted Fang, Bog Wyrm, Marrow Tithe, Elder's Patience]

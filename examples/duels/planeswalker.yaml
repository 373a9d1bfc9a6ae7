# A knight of the forge against a witch of the fens. Try: examples/run balance examples/duels/planeswalker.yaml
system: Planeswalker
rounds: 12
houseRules:
  spentSpells: to bottom
spells: planeswalker.csv
casters:
  - name: Kessa
    hitPoints: 22
    will: 2
    colors: [red, white]
    spells: [Cinder Lance, Kindled Hound, Oath of Brass, Dawn Charge, Field Chapel, Open the Kiln]
  - name: Thorn
    hitPoints: 20
    will: 2
    colors: [black, green]
    spells: [Deep Loam, Bramble Snare, Grafted Fang, Bog Wyrm, Marrow Tithe, Elder's Patience]

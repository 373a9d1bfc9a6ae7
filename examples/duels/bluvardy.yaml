# A storm mage against a hedge priest. Try: examples/run balance examples/duels/bluvardy.yaml
system: Bluvardy
rounds: 15
spells:
  - { name: "Cinder Flick", level: "1", effects: "damage 1d6+1" }
  - { name: "Forked Lightning", level: "2", effects: "damage 2d6+1" }
  - { name: "Falling Star", level: "3", effects: "damage 3d8" }
  - { name: "Wildfire", level: "2", effects: "damage 1d4; damage 1d4 for 3" }
  - { name: "Tongue Twister", level: "1", effects: "damage 1d3; modifier -5 for 2" }
  - { name: "Glass Bell", level: "1", effects: "ward 1d4+4" }
  - { name: "Borrowed Breath", level: "1", effects: "restore 1d4+4" }
  - { name: "Nettle Whip", level: "1", effects: "damage 1d4+2" }
  - { name: "Adder's Kiss", level: "2", effects: "damage 1d6 for 3" }
  - { name: "Leech Song", level: "2", effects: "damage 1d8+1; heal 1d4" }
  - { name: "Thirsty Roots", level: "1", effects: "damage 1d3; drain 1d4+1" }
  - { name: "Oak's Verdict", level: "3", effects: "damage 2d6+floor(@margin/2)" }
  - { name: "Dew of Morning", level: "1", effects: "heal 1d4 for 3" }
  - { name: "Green Tithe", level: "1", effects: "discount 2 for 4; ward 2" }
casters:
  - name: Ysolde
    hitPoints: 28
    casterClass: magic user
    level: 5
    intelligence: 16
    quarters: 1
    mana: 22
    spells: [Cinder Flick, Forked Lightning, Falling Star, Wildfire, Tongue Twister, Glass Bell, Borrowed Breath]
  - name: Anselm
    hitPoints: 30
    casterClass: cleric
    level: 5
    wisdom: 16
    quarters: 1
    mana: 22
    spells: [Nettle Whip, Adder's Kiss, Leech Song, Thirsty Roots, Oak's Verdict, Dew of Morning, Green Tithe]

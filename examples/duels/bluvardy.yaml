# A storm mage against a hedge priest. Try: examples/run balance examples/duels/bluvardy.yaml
system: Bluvardy
rounds: 20
spells: bluvardy.csv
casters:
  - name: Ysolde
    hitPoints: 26
    casterClass: magic user
    level: 5
    intelligence: 16
    quarters: 1
    mana: 22
    spells: [Cinder Flick, Forked Lightning, Falling Star, Wildfire, Tongue Twister, Glass Bell, Borrowed Breath]
  - name: Anselm
    hitPoints: 28
    casterClass: cleric
    level: 5
    wisdom: 16
    quarters: 1
    mana: 22
    spells: [Nettle Whip, Adder's Kiss, Leech Song, Thirsty Roots, Oak's Verdict, Dew of Morning, Green Tithe]

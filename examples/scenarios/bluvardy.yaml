# Two casters at a crypt door. Play it with: examples/run play examples/scenarios/bluvardy.yaml
system: Bluvardy
seed: 11
houseRules:
  leastGrade: near
spells:
  - { name: Witchlight, level: 1 }
  - { name: Mend, level: 1, data: { heals: 1d6+1 } }
  - { name: Unlock, level: 2 }
casters:
  - name: Ysolde
    casterClass: magic user
    level: 2
    intelligence: 15
    quarters: 2
    mana: 16
    gear: { carried: [silver dagger] }
    spells: [Witchlight, Unlock]
  - name: Brother Anselm
    casterClass: cleric
    level: 3
    wisdom: 14
    mana: 12
    gear: { attire: chain, carried: [weapon] }
    spells: [Mend]
verseCards:
  Ysolde:
    - Wisp and ember, star and spark / walk before me through the dark
actions:
  - action: cast
    caster: Ysolde
    spell: Witchlight
    verse: |
      Spark of marsh and glow of mire,
      lend my hand a little fire.
  - action: cast
    caster: Brother Anselm
    spell: Mend
    target: Ysolde
    verse: Saints who watch the weak and sore / make her whole and hale once more
  # One level above her highest, so half the chance at twice the cost.
  - action: cast
    caster: Ysolde
    spell: Unlock
    target: the crypt door
    modifier: +2
    verse: Pin and tumbler, bolt and chain / let this door swing wide again
  # The couplet is used up, so the spell fails.
  - action: cast
    caster: Ysolde
    spell: Witchlight
    verse: Spark of marsh and glow of mire / lend my hand a little fire
  - { action: restore, caster: Ysolde, amount: 16 }
  - { action: new session }

package tour;

import java.util.List;

/** A scene in each system, in which Zoë can cast Spark at 玄. */
final class Scenarios {
    static final List<String> ALL = List.of("""
            system: Bluvardy
            houseRules: {leastGrade: perfect}
            casters:
              - {name: Zoë, casterClass: cleric, wisdom: 14, mana: 12, spells: [{name: Spark, level: 1}]}
              - {name: 玄, casterClass: magic user, intelligence: 15, quarters: 2, mana: 9, gear: {carried: [silver dagger]}}
            actions:
              - action: cast
                caster: zoë
                spell: Spark
                verse: Give me a clue
                  and see me through
              - {action: restore, caster: Zoë, amount: 2}
            """, """
            system: Fudge
            spells:
              - {name: Spark, power: 2, complexity: Fair, type: Fire, data: {damage: 2d6}}
              - {name: Straße, power: 4, complexity: Fair, lasting: true}
            casters:
              - {name: Zoë, magic: Great, skill: Great, power: 30, spells: [Spark], memorized: [{name: Spark, device: flint}]}
              - {name: 玄, magic: Great, skill: Good, power: 30, spells: [Straße]}
            actions:
              - {action: cast, caster: 玄, spell: STRASSE}
              - {action: pass time, time: {rounds: 1}}
              - {action: cast, caster: Zoë, spell: Spark, target: 玄, counters: [{counterer: 玄, effort: double}]}
            """, """
            system: Planeswalker
            casters:
              - {name: Zoë, will: 3, colors: [red, white], spells: [{name: Spark, cost: "{1}{R/W}"}]}
              - {name: 玄, will: 2, colors: [green], spells: [{name: "Vine 🌿", cost: "{X}{G}"}]}
            actions:
              - {action: start combat, order: [Zoë, 玄]}
              - {action: cast, caster: Zoë, spell: Spark, target: 玄}
              - {action: end turn, caster: Zoë}
              - {action: end combat}
            """);

    private Scenarios() {}
}

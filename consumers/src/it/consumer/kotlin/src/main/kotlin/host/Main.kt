@file:JvmName("Main")

package host

import dev.spellwright.core.Adjustments
import dev.spellwright.core.Answer
import dev.spellwright.core.Cast
import dev.spellwright.core.Game
import dev.spellwright.core.GameRules
import dev.spellwright.core.HostAction
import dev.spellwright.core.Outcome
import dev.spellwright.core.Reason
import dev.spellwright.core.RefusedException
import dev.spellwright.core.dice.Dice
import dev.spellwright.core.notation.DiceExpression
import dev.spellwright.core.odds.Policy
import dev.spellwright.core.odds.Study
import dev.spellwright.core.simulation.Simulation
import dev.spellwright.json.JsonFormat
import dev.spellwright.json.RulesFormat
import dev.spellwright.json.Shape
import dev.spellwright.json.Union
import dev.spellwright.planeswalker.Planeswalker
import dev.spellwright.planeswalker.PlaneswalkerCaster
import dev.spellwright.planeswalker.PlaneswalkerScene
import dev.spellwright.planeswalker.PlaneswalkerSpell
import dev.spellwright.planeswalker.mana.Color
import io.vavr.control.Option
import kotlin.reflect.typeOf

data class Foe(val hp: Int)

data class Punch(val bonus: Int) : HostAction {
    override fun describe() = "A punch"
}

// An object, since a Kotlin enum cannot implement an interface that has name().
object FoeDown : Reason {
    override fun name() = "FOE_DOWN"

    override fun template() = "The foe is down."
}

val damage = Answer.of(DiceExpression.parse("2d4")).orThrow()

val rules = GameRules.of("Brawl", Foe::class.java)
    .adjusting { _, _ -> Adjustments.NONE.withCostChange("Focus", -1) }
    .onHit { table, hit -> table.set(Foe(known(table.state()).hp - table.roll(known(hit.caster()), "damage", damage))) }
    .forbidding(Punch::class.java) { table, _ -> Option.`when`(table.state().hp <= 0, FoeDown.refuse()) }
    .action(Punch::class.java) { table, punch ->
        table.set(Foe(table.state().hp - known(punch).bonus))
        Outcome.SUCCESS
    }

val format = JsonFormat.planeswalker().with(
    RulesFormat.of(rules, Shape.of(::Foe, Shape.INT.key("hp", Foe::hp)))
        .withActions(Union.actions().with("punch", Punch::class.java, Shape.of(::Punch, Shape.INT.key("bonus", Punch::bonus)))),
)

/** Fails unless the compiler knew that the value is not null. It marks a type with ! when it does not know. */
inline fun <reified T> known(value: T): T {
    val type = typeOf<T>().toString()
    check('!' !in type && '?' !in type) { type }
    return value
}

fun main() {
    check(runCatching { known(System.getProperty("user.dir")) }.isFailure) { "A platform type goes unnoticed" }

    val ada = PlaneswalkerCaster.builder().name("Ada").will(1).colors(Color.RED)
        .knows(PlaneswalkerSpell.of("Spark", "{1}{R}")).build()
    val game = Game.of(Planeswalker.standard(), PlaneswalkerScene.of(ada), Dice.seeded(1)).with(rules, Foe(7))
    val cast = Cast.of("Ada", "Spark")

    val after = when (val answer = Answer.of(game.cast(cast))) {
        is Answer.Accepted -> known(answer.value).game()
        is Answer.Refused -> error(known(answer.refusal).message())
    }
    check(known(after.state(Foe::class.java)).hp in -1..5)

    val down = known(Answer.of(after.play(Punch(5))).orThrow()).game()
    val code = when (val answer = Answer.of(down.play(Punch(1)))) {
        is Answer.Accepted -> error(answer.value.result().summary())
        is Answer.Refused -> answer.refusal.code()
    }
    check(code == "foe-down") { code }
    check(runCatching { Answer.of(game.cast(Cast.of("Ada", "Frost"))).orThrow() }.exceptionOrNull() is RefusedException)

    val wins = Study.of(game, Policy.repeating(game.system().actionFor(cast)), 1).lastGame { it.state(Foe::class.java).hp <= 0 }
    val chance = known(Answer.of(wins.odds()).orThrow().chanceOf(true))
    check(chance.toString() == "3/16") { chance }
    check(Answer.of(Simulation.of(wins).run(1, 1600)).orThrow().countOf(true) in 200..400)
    val left = Answer.of(game.oddsAfter(Punch(2)) { it.state(Foe::class.java) }).orThrow()
    check(left.mean { it.hp }.toString() == "5")
    val rolls = Simulation.of { dice -> damage.roll(dice).map { it.total() } }
    check(Answer.of(rolls.run(1, 10)).orThrow().trials() == 10L)

    check(known(Answer.of(format.readGame(format.write(down))).orThrow()) == down)
}

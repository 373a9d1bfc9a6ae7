package dev.spellwright.duel;

import static dev.spellwright.json.Shape.BOOLEAN;
import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;

import dev.spellwright.core.Action;
import dev.spellwright.core.Event;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Side;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.duel.DuelEvent.Fell;
import dev.spellwright.duel.DuelEvent.Healed;
import dev.spellwright.duel.DuelEvent.Lasts;
import dev.spellwright.duel.DuelEvent.LostTurn;
import dev.spellwright.duel.DuelEvent.Passed;
import dev.spellwright.duel.DuelEvent.SetAside;
import dev.spellwright.duel.DuelEvent.Warded;
import dev.spellwright.duel.DuelEvent.WoreOff;
import dev.spellwright.duel.DuelEvent.Wounded;
import dev.spellwright.duel.DuelState.Turn;
import dev.spellwright.duel.Standing.Lasting;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.RulesFormat;
import dev.spellwright.json.Shape;
import dev.spellwright.json.Union;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What it takes to save and load a duel, or its journal, like any other game. */
public final class DuelFormat {
    static final Shape<Seq<SpellEffect>> EFFECTS = TEXT.as(
            text -> SpellEffect.parseAll(text).getOrElseThrow(Refusal::toException), effects -> effects.mkString("; "));

    private static final Shape<SpellEffect.Kind> KIND = Shape.words(SpellEffect.Kind.values());

    private static final Shape<Duelist> DUELIST = Shape.of(
            Duelist::new,
            TEXT.key("name", Duelist::name),
            Shape.words(Side.values()).key("side", Duelist::side),
            INT.key("hitPoints", Duelist::hitPoints));

    private static final Shape<DuelSpell> SPELL =
            Shape.of(DuelSpell::new, TEXT.key("name", DuelSpell::name), EFFECTS.key("effects", DuelSpell::effects));

    private static final Shape<Duel> DUEL = Shape.of(
            Duel::new,
            Shape.roster(DUELIST).key("duelists", Duel::duelists),
            Shape.roster(SPELL).key("spells", Duel::spells),
            INT.key("rounds", Duel::rounds));

    private static final Shape<Lasting> LASTING = Shape.of(
            Lasting::new,
            TEXT.key("caster", Lasting::caster),
            TEXT.key("spell", Lasting::spell),
            INT.key("number", Lasting::number),
            KIND.key("kind", Lasting::kind),
            TEXT.as(text -> DiceExpression.parse(text).getOrElseThrow(Refusal::toException), DiceExpression::toString)
                    .key("amount", Lasting::amount),
            INT.optional("turnsLeft", Lasting::turnsLeft));

    private static final Shape<Standing> STANDING = Shape.of(
            Standing::new,
            INT.key("hitPoints", Standing::hitPoints),
            INT.unlessUsual("ward", Standing::ward, 0),
            LASTING.list().unlessUsual("lasting", Standing::lasting, List.empty()),
            BOOLEAN.unlessUsual("stunned", Standing::stunned, false),
            BOOLEAN.unlessUsual("paysInHitPoints", Standing::paysInHitPoints, false));

    private static final Shape<Turn> TURN = Shape.of(
            Turn::new,
            TEXT.key("duelist", Turn::duelist),
            TEXT.optional("answering", Turn::answering),
            BOOLEAN.unlessUsual("begun", Turn::begun, false),
            TEXT.list().unlessUsual("discarding", Turn::discarding, List.empty()));

    private static final Union<Action<?, ?>> ACTIONS = Union.actions()
            .with("pass", Pass.class, Shape.of(Pass::new, TEXT.key("caster", Pass::caster)))
            .with(
                    "discard",
                    Discard.class,
                    Shape.of(Discard::new, TEXT.key("caster", Discard::caster), TEXT.key("spell", Discard::spell)));

    private static final Shape<Wounded> WOUNDED = Shape.of(
            Wounded::new,
            TEXT.key("duelist", Wounded::duelist),
            TEXT.key("cause", Wounded::cause),
            INT.key("damage", Wounded::damage),
            INT.key("absorbed", Wounded::absorbed),
            INT.key("hitPoints", Wounded::hitPoints));

    private static final Shape<Healed> HEALED = Shape.of(
            Healed::new,
            TEXT.key("duelist", Healed::duelist),
            TEXT.key("spell", Healed::spell),
            INT.key("amount", Healed::amount),
            INT.key("hitPoints", Healed::hitPoints));

    private static final Shape<Lasts> LASTS = Shape.of(
            Lasts::new,
            TEXT.key("duelist", Lasts::duelist),
            TEXT.key("spell", Lasts::spell),
            KIND.key("kind", Lasts::kind),
            TEXT.key("amount", Lasts::amount),
            INT.optional("turns", Lasts::turns));

    private static final Union<Event> EVENTS = Union.events()
            .with("wounded", Wounded.class, WOUNDED)
            .with("healed", Healed.class, HEALED)
            .with("lasts", Lasts.class, LASTS)
            .with(
                    "warded",
                    Warded.class,
                    Shape.of(Warded::new, TEXT.key("duelist", Warded::duelist), INT.key("ward", Warded::ward)))
            .with(
                    "wore off",
                    WoreOff.class,
                    Shape.of(WoreOff::new, TEXT.key("duelist", WoreOff::duelist), TEXT.key("spell", WoreOff::spell)))
            .with(
                    "set aside",
                    SetAside.class,
                    Shape.of(SetAside::new, TEXT.key("duelist", SetAside::duelist), TEXT.key("spell", SetAside::spell)))
            .with("fell", Fell.class, Shape.of(Fell::new, TEXT.key("duelist", Fell::duelist)))
            .with("passed", Passed.class, Shape.of(Passed::new, TEXT.key("duelist", Passed::duelist)))
            .with("lost turn", LostTurn.class, Shape.of(LostTurn::new, TEXT.key("duelist", LostTurn::duelist)));

    private DuelFormat() {}

    /** The formats of the three systems, for duels and for ordinary games. Keep them: making them takes a moment. */
    public static JsonFormats formats() {
        return JsonFormats.standard().with(rules());
    }

    /** What a duel adds to a format of your own, for {@link JsonFormat#with(RulesFormat)}. */
    public static RulesFormat<DuelState> rules() {
        return RulesFormat.of(DuelRules.NAME, DuelState.class, format -> state(format.name()), DuelRules::of)
                .withActions(ACTIONS)
                .withEvents(EVENTS)
                .withReasons(DuelReason.values())
                .withReasons(DuelFileReason.values())
                .checking(Resuming::check);
    }

    private static Shape<DuelState> state(String system) {
        return Shape.of(
                (duel, standings, turn) -> DuelState.of(duel, system, standings, turn),
                DUEL.inline(DuelState::duel),
                STANDING.list().key("standings", DuelState::standings),
                TURN.key("turn", DuelState::turn));
    }
}

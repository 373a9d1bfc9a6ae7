package dev.spellwright.json;

import static dev.spellwright.json.Shape.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.BluvardyAction;
import dev.spellwright.bluvardy.BluvardyEvent;
import dev.spellwright.core.Event;
import dev.spellwright.core.Result;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.planeswalker.PlaneswalkerAction;
import dev.spellwright.planeswalker.PlaneswalkerEvent;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

/** Whoever adds an attribute, an action or an event must give it a key or a word. */
class CompletenessTest {
    @Test
    void bluvardy() {
        assertComplete(JsonFormat.bluvardy(), BluvardyAction.class, BluvardyEvent.class);
    }

    @Test
    void fudge() {
        assertComplete(JsonFormat.fudge(), FudgeAction.class, FudgeEvent.class);
    }

    @Test
    void planeswalker() {
        assertComplete(JsonFormat.planeswalker(), PlaneswalkerAction.class, PlaneswalkerEvent.class);
    }

    @Test
    void core() {
        Parts<?> any = JsonFormat.fudge().parts;
        Gaps gaps = new Gaps()
                .in(SceneEvent.class, CoreShapes.EVENTS)
                .in(Roll.class, CoreShapes.ROLL)
                .in(Result.class, Answers.result(Answers.Layout.FULL, CoreShapes.EVENTS, any.caster(), any.spell()));
        CoreShapes.ACTIONS.kinds.forEach(kind -> gaps.in(kind.type(), kind.shape()));

        assertThat(gaps.found()).isEmpty();
    }

    private record Wound(String place, int depth) {}

    private sealed interface Harm extends Event {
        @Override
        default String describe() {
            return "";
        }
    }

    private record Wounded(Seq<Wound> wounds) implements Harm {}

    private record Slain() implements Harm {}

    @Test
    void aMissingKeyAndAMissingWordAreFound() {
        Shape<Wound> wound = Shape.of(place -> new Wound(place, 0), TEXT.key("place", Wound::place));
        var harm = Union.events()
                .with(
                        "wounded",
                        Wounded.class,
                        Shape.of(Wounded::new, wound.list().key("wounds", Wounded::wounds)));

        assertThat(new Gaps().in(Harm.class, harm).found())
                .containsExactlyInAnyOrder("Wound.depth has no key", Slain.class.getSimpleName() + " has no word");
    }

    private static void assertComplete(JsonFormat<?> format, Class<?> actions, Class<?> events) {
        Parts<?> parts = format.parts;

        assertThat(new Gaps()
                        .in(parts.standard().getClass(), parts.houseRules())
                        .in(parts.scenes().type(), parts.scenes().shape())
                        .in(actions, parts.actions())
                        .in(events, parts.events())
                        .found())
                .isEmpty();
    }
}

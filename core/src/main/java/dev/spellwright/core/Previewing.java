package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.engine.BranchingRoller;
import dev.spellwright.core.engine.Shortcuts;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.odds.WorkLimit;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link Preview} from the branches of an action. */
final class Previewing {
    private final Course<?, ?> course;
    private final boolean gistsSuffice;
    private @Nullable Seq<Event> inEveryBranch;
    private final java.util.List<Check.Terms> checks = new ArrayList<>();
    private boolean skippedTotals;

    private Previewing(Course<?, ?> course, boolean gistsSuffice) {
        this.course = course;
        this.gistsSuffice = gistsSuffice;
    }

    static Either<Refusal, Preview> of(Course<?, ?> course, boolean gistsSuffice, WorkLimit limit) {
        return new Previewing(course, gistsSuffice).gather(limit);
    }

    private Either<Refusal, Preview> gather(WorkLimit limit) {
        return endings(Shortcuts.Totals.LOWEST, limit)
                .flatMap(endings -> skippedTotals && !certainEvents().isEmpty()
                        ? endings(Shortcuts.Totals.HIGHEST, limit)
                        : Either.right(endings))
                .map(endings ->
                        new Preview(endings, certainEvents(), course.tasks().appendAll(checks)));
    }

    private Either<Refusal, Distribution<Preview.Ending>> endings(Shortcuts.Totals totals, WorkLimit limit) {
        return Question.of(roller -> {
                    if (gistsSuffice) {
                        Shortcuts.of(roller).take(totals);
                    }
                    Result result = course.run(roller).result();
                    BranchingRoller.charge(roller, result::work);
                    skippedTotals |= Shortcuts.of(roller).skippedTotals();
                    note(result);
                    return new Preview.Ending(result.outcome(), result.cost());
                })
                .odds(limit);
    }

    private void note(Result result) {
        if (inEveryBranch == null) {
            inEveryBranch = result.events();
        } else if (!inEveryBranch.isEmpty()) {
            inEveryBranch = inEveryBranch.retainAll(result.events());
        }
        result.checks().forEach(this::note);
    }

    private void note(Check check) {
        for (int i = 0; i < checks.size(); i++) {
            Check.Terms known = checks.get(i);
            if (known.who().equals(check.who())
                    && known.why().equals(check.why())
                    && known.modifiers().equals(check.modifiers())) {
                if (known.target().isDefined() && known.target().get() != check.target()) {
                    checks.set(
                            i,
                            new Check.Terms(known.who(), known.why(), known.modifiers(), known.goal(), Option.none()));
                }
                return;
            }
        }
        checks.add(check.terms());
    }

    private Seq<Event> certainEvents() {
        return requireNonNull(inEveryBranch);
    }
}

package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.Notation.assertOdds;
import static dev.spellwright.core.notation.Notation.parse;
import static dev.spellwright.core.notation.Notation.rolledEveryWay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Distribution;
import io.vavr.collection.List;
import io.vavr.control.Either;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Each form of a formula against a plain model of it, which lists every case. */
class FormulaPropertiesTest {
    /** The value of {@code @x}. */
    private static final int X = 2;

    record Formula(String text, Distribution<Integer> totals, int ways) {
        Formula map(String form, UnaryOperator<Integer> function) {
            return new Formula(form.replace("A", text), totals.map(function), ways);
        }

        Formula with(Formula other, String form, BinaryOperator<Integer> function) {
            return new Formula(
                    form.replace("A", text).replace("B", other.text),
                    totals.combine(other.totals, function),
                    ways * other.ways);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private static Distribution<Integer> die(int sides) {
        return Distribution.uniform(List.rangeClosed(1, sides));
    }

    private static Distribution<Integer> sum(int count, int sides) {
        return List.fill(count, die(sides)).foldLeft(Distribution.certain(0), (a, b) -> a.combine(b, Integer::sum));
    }

    private static Arbitrary<Formula> leaves() {
        return Arbitraries.of(
                new Formula("3", Distribution.certain(3), 1),
                new Formula("@x", Distribution.certain(X), 1),
                new Formula("-@x", Distribution.certain(-X), 1),
                new Formula("d4", die(4), 4),
                new Formula("(2*d3 - 3)", die(3).map(face -> 2 * face - 3), 3),
                new Formula("dF", die(3).map(face -> face - 2), 3),
                new Formula("(@x)d2", sum(X, 2), 4),
                new Formula("d@x", die(X), 2),
                new Formula("(d3 - 1)d2", die(3).flatMap(count -> sum(count - 1, 2)), 7),
                new Formula("(d2)d(d2 + 1)", die(2).flatMap(n -> die(2).flatMap(s -> sum(n, s + 1))), 18));
    }

    private static Formula joined(int form, Formula a, Formula b) {
        return switch (form) {
            case 0 -> a.with(b, "(A - B)", (x, y) -> x - y);
            case 1 -> a.with(b, "min(A, B, 3)", (x, y) -> Math.min(3, Math.min(x, y)));
            case 2 -> a.with(b, "max(A, B)", Math::max);
            case 3 -> a.with(b, "abs(A * 2 - B)", (x, y) -> Math.abs(x * 2 - y));
            case 4 -> a.with(b, "(A + 1 >= B)", (x, y) -> x + 1 >= y ? 1 : 0);
            case 5 -> a.with(b, "((A)<=B)", (x, y) -> x <= y ? 1 : 0);
            case 6 -> a.with(b, "floor(A / (2 * B - 1))", (x, y) -> Math.floorDiv(x, 2 * y - 1));
            case 7 -> a.with(b, "ceil(A / 2 + B / 3)", (x, y) -> -Math.floorDiv(-3 * x - 2 * y, 6));
            case 8 -> a.with(b, "round(-(A / 4) * B)", (x, y) -> Math.floorDiv(-x * y + 2, 4));
            case 9 -> a.with(b, "floor(max(abs(A * 1.5), B))", (x, y) -> Math.max(Math.abs(3 * x) / 2, y));
            case 10 -> a.with(b, "floor(A / 2 <= B / 3)", (x, y) -> 3 * x <= 2 * y ? 1 : 0);
            default -> a.map("(+A [label])", x -> x);
        };
    }

    @Provide
    Arbitrary<Formula> formulas() {
        Arbitrary<Integer> forms = Arbitraries.integers().between(0, 11);
        Arbitrary<Formula> parts = Arbitraries.oneOf(
                leaves(), Combinators.combine(forms, leaves(), leaves()).as(FormulaPropertiesTest::joined));
        return Combinators.combine(forms, parts, parts).as(FormulaPropertiesTest::joined);
    }

    @Property(tries = 400, seed = "1")
    void functionsChecksNamesAndComputedDiceAgreeWithTheModel(@ForAll("formulas") Formula formula, @ForAll long seed) {
        check(formula, seed);
    }

    @Provide
    Arbitrary<java.util.List<Formula>> members() {
        return leaves().list().ofMinSize(2).ofMaxSize(4);
    }

    @Property(tries = 200, seed = "2")
    void groupsAgreeWithTheModel(
            @ForAll("members") java.util.List<Formula> given,
            @ForAll("keeps") String keep,
            @ForAll @IntRange(max = 2) int number,
            @ForAll long seed) {
        List<Formula> members = List.ofAll(given);
        Distribution<List<Integer>> totals = members.foldLeft(
                Distribution.certain(List.empty()),
                (soFar, member) -> soFar.combine(
                        member.totals, (list, total) -> list.prepend(total).sorted()));
        String text = members.map(Formula::text).mkString("{", ", ", "}") + (keep.isEmpty() ? "" : keep + number);
        int ways = members.map(Formula::ways).product().intValue();

        check(
                new Formula(
                        text, totals.map(list -> kept(list, keep, number).sum().intValue()), ways),
                seed);
    }

    @Provide
    Arbitrary<String> keeps() {
        return Arbitraries.of("", "kh", "kl", "dh", "dl");
    }

    private static List<Integer> kept(List<Integer> ascending, String keep, int number) {
        return switch (keep) {
            case "kh" -> ascending.takeRight(number);
            case "kl" -> ascending.take(number);
            case "dh" -> ascending.dropRight(number);
            case "dl" -> ascending.drop(number);
            default -> ascending;
        };
    }

    /** A term, and a model that rolls it a throw at a time. */
    record Stack(
            int count,
            String die,
            String reroll,
            String clamp,
            String explode,
            String keep,
            int number,
            String target) {
        String text() {
            return count + die + reroll + clamp + explode + (keep.isEmpty() ? "" : keep + number) + target;
        }

        List<Integer> faces() {
            return die.equals("dF") ? List.of(-1, 0, 1) : List.rangeClosed(1, Integer.parseInt(die.substring(1)));
        }

        Distribution<Integer> oneThrow() {
            Distribution<Integer> fair = Distribution.uniform(faces());
            return fair.flatMap(face -> isRerolled(face) ? fair : Distribution.certain(face))
                    .map(face -> clamp.contains("min") ? Math.max(face, 2) : face)
                    .map(face -> clamp.contains("max") ? Math.min(face, 3) : face);
        }

        boolean isRerolled(int face) {
            return switch (reroll) {
                case "ro=1" -> face == 1;
                case "ro<=2" -> face <= 2;
                case "ro>=3" -> face >= 3;
                default -> false;
            };
        }

        /** The dice that one die becomes. */
        Distribution<List<Integer>> run(int explosionsLeft) {
            int top = faces().last();
            return oneThrow()
                    .flatMap(face -> face != top || explosionsLeft == 0
                            ? Distribution.certain(List.of(face))
                            : run(explosionsLeft - 1)
                                    .map(rest -> explode.equals("!") ? rest.prepend(top) : List.of(rest.head() + top)));
        }

        int score(int value) {
            return target.isEmpty() ? value : (target.startsWith(">") ? value >= 3 : value <= 1) ? 1 : 0;
        }

        Distribution<Integer> totals() {
            return List.fill(count, run(explode.isEmpty() ? 0 : DiceExpression.MAX_EXPLOSIONS))
                    .reduce((a, b) -> a.combine(b, (x, y) -> x.appendAll(y).sorted()))
                    .map(dice -> kept(dice.sorted(), keep, number)
                            .map(this::score)
                            .sum()
                            .intValue());
        }
    }

    @Provide
    Arbitrary<Stack> stacks() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 6),
                        Arbitraries.of("d2", "d3", "d4", "dF"),
                        Arbitraries.of("", "", "ro=1", "ro<=2", "ro>=3"),
                        Arbitraries.of("", "", "min2", "max3", "min2max3"),
                        Arbitraries.of("", "!", "!!"),
                        keeps(),
                        Arbitraries.integers().between(0, 4),
                        Arbitraries.of("", "", ">=(3)", "<=(1)"))
                .as((count, die, reroll, clamp, explode, keep, number, target) -> {
                    int dice = explode.isEmpty() ? count : 1 + count % 2;
                    return new Stack(dice, die, reroll, clamp, explode, keep, Math.min(number, dice), target);
                });
    }

    @Property(tries = 250, seed = "3")
    void stackedModifiersAgreeWithTheModel(@ForAll("stacks") Stack stack, @ForAll long seed) {
        Either<Refusal, DiceExpression> parsed = DiceExpression.parse(stack.text());
        if (!stack.explode.isEmpty() && stack.die.equals("d2") && stack.clamp.contains("min")) {
            assertThat(parsed.getLeft().reason()).isEqualTo(NotationReason.ENDLESS_EXPLOSION);
            return;
        }
        int ways = stack.explode.isEmpty()
                ? (int) Math.pow(stack.reroll.isEmpty() ? 4 : 12, stack.count)
                : Integer.MAX_VALUE;
        check(new Formula(stack.text(), stack.totals(), ways), seed);

        ExpressionRoll roll = parsed.get().roll(Dice.seeded(seed)).get();
        assertThat(roll.terms().head().total()).isEqualTo(roll.total());
    }

    /** So many dice that the odds are found from those dropped. */
    @Property(tries = 40, seed = "4")
    void droppingAFewOfManyAgreesWithTheModel(
            @ForAll @IntRange(min = 25, max = 40) int count,
            @ForAll boolean lowest,
            @ForAll @IntRange(min = 1, max = 3) int number,
            @ForAll boolean rerolled) {
        Stack stack = new Stack(count, "d3", rerolled ? "ro=1" : "", "", "", lowest ? "dl" : "dh", number, "");

        assertOdds(parse(stack.text()), stack.totals());
    }

    private static void check(Formula formula, long seed) {
        DiceExpression open = parse(formula.text);
        DiceExpression bound = open.bind("x", X).getOrElseThrow(Refusal::toException);
        assertOdds(bound, formula.totals);
        if (formula.ways <= 300) {
            assertOdds(bound, rolledEveryWay(bound));
        }
        assertThat(parse(open.toString())).isEqualTo(open);
        assertThat(parse(bound.toString())).isEqualTo(bound);

        ExpressionRoll roll = bound.roll(Dice.seeded(seed)).get();
        assertThat(formula.totals.values()).contains(roll.total());
        assertThat(roll.terms().flatMap(TermRoll::faces).map(Face::shown)).isEqualTo(roll.faces());
        assertThat(roll.terms())
                .allMatch(term -> term.faces().forAll(face -> term.die().has(face.shown())));
        assertThat(bound.roll(Dice.scripted(roll.faces())).get().summary()).isEqualTo(roll.summary());
    }
}

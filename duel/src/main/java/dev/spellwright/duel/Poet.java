package dev.spellwright.duel;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.verse.Couplet;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Stream;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Supplier;

/** D6: the computer's verses. It ends two stock lines on nouns that rhyme, and asks the table's own rules about each couplet. */
final class Poet {
    private static final Seq<Seq<String>> NOUNS = Vector.of(
                    "fire pyre spire wire choir lyre",
                    "night light blight height fright sight flight",
                    "stone bone throne groan crone drone",
                    "rain chain plain bane vein grain",
                    "sea tree key plea scree bee",
                    "deep sleep keep heap leap",
                    "gold cold mold fold hold",
                    "ghost coast host post",
                    "moon dune rune noon tune loon",
                    "star scar spar jar",
                    "shade blade glade spade raid braid",
                    "tide guide bride stride hide",
                    "spell bell well knell shell cell",
                    "gloom tomb doom loom bloom plume",
                    "snow crow glow foe flow",
                    "dark spark bark lark mark",
                    "wave grave cave knave stave",
                    "dust rust gust crust thrust",
                    "ground hound mound sound",
                    "sky eye cry lie sigh",
                    "flame name frame shame claim",
                    "thorn horn morn corn scorn",
                    "king ring wing sting spring string",
                    "air lair snare prayer glare stair",
                    "stream dream gleam beam steam scream",
                    "hail gale veil trail nail tale",
                    "rock clock lock flock shock",
                    "sand hand land brand strand",
                    "ash lash flash crash gash",
                    "shore roar door ore boar core",
                    "mist fist wrist twist",
                    "hill chill mill quill will",
                    "lake snake quake stake wake",
                    "crown town gown frown")
            .map(family -> Vector.of(family.split(" ", -1)));

    private static final Seq<String> OPENINGS = Vector.of(
            "I call upon the ",
            "I wake the sleeping ",
            "I draw my strength from ",
            "I swear it by the ",
            "Now rise, o restless ",
            "Come hither, ancient ",
            "By every hidden ",
            "I bind you to the ",
            "From far beyond the ",
            "Give heed, unquiet ",
            "Out of the silent ");

    private static final Seq<String> CLOSINGS = Vector.of(
            "to serve me as the ",
            "and loose the hungry ",
            "and bend to me the ",
            "to strike like falling ",
            "and answer with the ",
            "till nothing stands but ",
            "and let them fear the ",
            "to wrap this field in ",
            "and seal it with the ",
            "and leave them to the ",
            "as surely as the ",
            "to turn their luck to ",
            "and bring to me the ");

    /** How many more rhymes the judge is asked for, for each family, once the nouns have run out. */
    private static final int MORE_RHYMES = 60;

    /** Coprime with the number of families, so that one round's verses are far from the last's. */
    private static final int STRIDE = 7;

    private Poet() {}

    static Option<String> verseFor(Bluvardy rules, BluvardyScene scene, BluvardyCast cast, int round) {
        int couplets =
                scene.casters().get(cast.caster()).spells().get(cast.spell()).linesNeeded() / 2;
        int start = STRIDE * (round + scene.casters().indexOf(cast.caster()) * NOUNS.size() / 2);
        Stream<Seq<String>> families = Stream.range(0, NOUNS.size()).map(i -> NOUNS.get((start + i) % NOUNS.size()));
        Seq<String> found = Stream.<Supplier<Stream<Seq<String>>>>of(
                        () -> families, () -> families.map(family -> more(rules, family)))
                .flatMap(words -> pairs(words.get()))
                .zipWithIndex((pair, i) -> Couplet.of(
                        OPENINGS.get((start + i) % OPENINGS.size()) + pair._1,
                        CLOSINGS.get((start + i) % CLOSINGS.size()) + pair._2))
                .filter(couplet -> rules.judge().judge(couplet).grade().isAtLeast(rules.leastGrade()))
                .map(Couplet::toString)
                .filter(couplet -> rules.verseCards(scene, cast.caster(), cast.spell(), List.of(couplet))
                        .exists(cards -> cards.head().fresh()))
                .take(couplets);
        return Option.when(found.size() == couplets, () -> found.mkString(" / "));
    }

    /** Each pair of words once, a family at a time in turn, so that neighbouring couplets sound different. */
    private static Stream<Tuple2<String, String>> pairs(Stream<Seq<String>> families) {
        Seq<Seq<Tuple2<String, String>>> each = families.toVector()
                .map(words -> Vector.range(1, words.size()).flatMap(gap -> words.zip(words.drop(gap))));
        int most = each.map(Seq::size).max().getOrElse(0);
        return Stream.range(0, most)
                .flatMap(i -> each.filter(pairs -> i < pairs.size()).map(pairs -> pairs.get(i)));
    }

    private static Seq<String> more(Bluvardy rules, Seq<String> family) {
        return rules.judge().rhymesFor(family.head(), MORE_RHYMES).removeAll(family);
    }
}

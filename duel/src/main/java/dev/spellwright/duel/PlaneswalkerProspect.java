package dev.spellwright.duel;

import dev.spellwright.planeswalker.Hand;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** A Planeswalker duelist's prospect: the mana that they will have drawn, spent on the best of the spells that they will have prepared. */
final class PlaneswalkerProspect {
    private static final double MEAN_D4 = 2.5;
    private static final double VARIANCE_OF_D4 = 1.25;
    private static final double MEAN_D6 = 3.5;

    /** A prepared spell that helps counts for this much of itself, since it takes mana that harm could have had. */
    private static final double SHARE_OF_HELP = 0.3;

    /** What is asked about: a character, whether this turn's draw is made, and the prepared spells that they keep. */
    private record Subject(PlaneswalkerCaster caster, boolean drawn, Seq<String> discarding) {}

    /** @param place how many more spells must be prepared to reach it */
    private record Card(Worth worth, int cost, int place) {
        double rate() {
            return worth.perX() > 0 ? worth.perX() : worth.harm() / Math.max(cost, 0.5);
        }
    }

    private PlaneswalkerProspect() {}

    static Prospect of(Planeswalker rules, PlaneswalkerScene scene, DuelState state, int duelist, Appraiser appraiser) {
        boolean drawn = duelist == state.currentNumber() && scene.combat().isDefined();
        Subject subject = new Subject(
                scene.casters().get(state.duelist(duelist).name()),
                drawn,
                drawn ? state.turn().discarding() : List.empty());
        return appraiser.prospect(rules, state, subject, () -> of(subject, state, appraiser));
    }

    private static Prospect of(Subject subject, DuelState state, Appraiser appraiser) {
        PlaneswalkerCaster caster = subject.caster;
        Seq<String> prepared =
                subject.discarding.foldLeft(caster.hand().map(Hand::prepared).getOrElse(List.empty()), Seq::remove);
        Seq<String> upcoming = caster.hand().map(Hand::upcoming).getOrElse(caster.list());
        Prospect prospect = new Prospect();
        java.util.List<Card> cards = new ArrayList<>();
        int place = -prepared.size();
        for (String name : prepared.iterator()
                .concat((java.util.Iterator<String>) upcoming.iterator())
                .take((int) (MEAN_D6 * Prospect.TURNS))) {
            PlaneswalkerSpell spell = caster.spells().get(name);
            Card card = new Card(appraiser.worth(state, spell), spell.cost().manaValue(), Math.max(0, ++place));
            prospect.help += card.place == 0 ? SHARE_OF_HELP * Math.max(0, card.worth.help()) : 0;
            if (card.rate() > 0) {
                cards.add(card);
            }
        }
        cards.sort((one, other) -> Double.compare(other.rate(), one.rate()));
        for (int turn = 0; turn < Prospect.TURNS; turn++) {
            int draws = subject.drawn ? turn : turn + 1;
            if (draws > 0 || subject.discarding.isEmpty()) {
                spend(
                        prospect,
                        turn,
                        cards,
                        caster.pool().total() + MEAN_D4 * caster.will() * draws,
                        draws,
                        caster.will());
            }
        }
        prospect.perResource = cards.isEmpty() ? 0 : cards.get(cards.size() / 2).rate();
        return prospect;
    }

    /** Mana in hand buys whole spells. Mana yet to be drawn is uncertain, and so buys a share of one. */
    private static void spend(
            Prospect prospect, int turn, java.util.List<Card> cards, double mana, int draws, int will) {
        double left = mana;
        double lastRate = 0;
        for (int i = 0; i < cards.size() && left > 0; i++) {
            Card card = cards.get(i);
            double there = card.place == 0
                    ? 1
                    : draws == 0
                            ? 0
                            : Math.max(0, Math.min(1, 0.5 + (MEAN_D6 * draws + 0.5 - card.place) / (5 + draws)));
            double afforded = card.cost <= left ? 1 : draws == 0 ? 0 : left / card.cost;
            double share = there * afforded;
            double x = card.worth.perX() > 0 ? Math.max(0, left - card.cost) : 0;
            double harm = card.worth.harm() + card.worth.perX() * x;
            prospect.mean[turn] += share * harm;
            prospect.variance[turn] += share * card.worth.spread() + 0.5 * share * (1 - there) * harm * harm;
            left -= share * (card.cost + x);
            lastRate = share > 0 ? card.rate() : lastRate;
        }
        double perPip = lastRate * will * (left > will ? 0.5 : 1);
        prospect.variance[turn] += draws * VARIANCE_OF_D4 * perPip * perPip;
    }
}

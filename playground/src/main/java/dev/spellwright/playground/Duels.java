package dev.spellwright.playground;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelFormat;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.JsonReason;
import io.vavr.control.Either;

/** Opens duels from text. */
final class Duels {
    private final JsonFormats formats = DuelFormat.formats();

    /** A saved duel, or else a duel file, which starts on the given seed unless it has its own. */
    Either<Refusal, Answer> open(Document document, String sheet, Side player, long seed) {
        Either<Refusal, Game<?>> saved = saved(document);
        Either<Refusal, Game<?>> game = saved.isLeft() && saved.getLeft().reason() == JsonReason.NOT_A_SAVE
                ? Reports.read(document, sheet)
                        .flatMap(file -> file.start(Dice.seeded(file.seed().getOrElse(seed))))
                : saved;
        return game.flatMap(opened -> bout(opened, player).opening());
    }

    Either<Refusal, Bout<?>> at(String save, Side player) {
        return saved(Document.json(save)).map(game -> bout(game, player));
    }

    private Either<Refusal, Game<?>> saved(Document document) {
        return formats.readGame(document)
                .filterOrElse(game -> game.rules().isDefined(), game -> PageReason.NOT_A_DUEL.refuse(document.name()));
    }

    private <S extends Scene> Bout<S> bout(Game<S> game, Side player) {
        Opponent<Game<S>, Action<? super S, ?>> computer = Opponent.of(Duel.<S>playable());
        return new Bout<>(game, player, computer, formats);
    }
}

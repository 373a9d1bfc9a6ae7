package dev.spellwright.examples.bot;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.core.Game;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.ArrayList;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatBotTest {
    private static final JsonFormats FORMATS = JsonFormats.standard();

    @TempDir
    Path folder;

    private Tables tables;
    private ChatBot bot;

    @BeforeEach
    void start() {
        tables = new Tables(folder, FORMATS);
        bot = new ChatBot(tables);
    }

    @Test
    void playsBluvardy() {
        tables.open("crypt", game("bluvardy", Dice.scripted(4)));
        String spell = "witchlight > the stairs: Out of the night\ngive me some light";

        assertThat(bot.handle("crypt", "ysolde", "odds " + spell)).isEqualTo("success 90%, failure 10%; costs 2 mana.");
        assertThat(bot.handle("crypt", "ysolde", "CAST " + spell))
                .startsWith("Ysolde casts Witchlight at the stairs: success, for 2 mana.");
        assertThat(bot.handle("crypt", "Ysolde", "status")).isEqualTo("Ysolde has 14 mana");
    }

    @Test
    void playsFudge() {
        tables.open("duel", game("fudge", Dice.scripted(0, 0, 0, 0)));

        assertThat(bot.handle("duel", "Mira", "spells")).isEqualTo("Ember Dart");
        assertThat(bot.handle("duel", "Mira", "cast Ember Dart"))
                .startsWith("Mira casts Ember Dart: success, for 2 power.");
    }

    @Test
    void playsPlaneswalkerThroughItsMoves() {
        tables.open("arena", game("planeswalker", Dice.scripted(6, 6, 4, 1)));

        assertThat(bot.handle("arena", "Kessa", "moves")).isEqualTo("none");
        assertThat(bot.handleGm("arena", "move 1")).contains("Kessa draws");
        assertThat(bot.handle("arena", "Kessa", "move 9")).startsWith("Choose a move by its number: 1. ");
        assertThat(bot.handle("arena", "Thorn", "cast Tanglevine")).contains("Kessa's turn");
        assertThat(bot.handle("arena", "Kessa", "cast Dawn Charge")).contains("success, for 4 mana");
    }

    @Test
    void onlyTheGmFreesTheRhymes() {
        tables.open("crypt", game("bluvardy", Dice.scripted(4, 4)));
        String cast = "cast Witchlight: Out of the night / give me some light";
        bot.handle("crypt", "Ysolde", cast);

        assertThat(bot.handle("crypt", "Ysolde", "move 1")).isEqualTo("Choose a move by its number: none");
        assertThat(bot.handle("crypt", "Ysolde", cast)).contains("already used");
        assertThat(bot.handleGm("crypt", "moves")).isEqualTo("1. Start a new session");
        bot.handleGm("crypt", "move 1");
        assertThat(bot.handle("crypt", "Ysolde", cast)).contains("success");
    }

    @Test
    void onlyTheGmPassesTimeOrClosesACast() {
        Game<FudgeScene> duel = accepted(
                        Document.load(Path.of("scenarios", "fudge.yaml")).flatMap(JsonFormat.fudge()::readScenario))
                .start(Dice.scripted(0, 0, 0, 0));
        tables.open("duel", duel);
        assertThat(bot.handle("duel", "Osk", "moves")).isEqualTo("none");
        assertThat(bot.handleGm("duel", "moves")).contains("1 round", "1 day");

        tables.open(
                "duel",
                accepted(duel.play(FudgeCast.of("Mira", "Ember Dart").heldOpen()))
                        .game());
        assertThat(bot.handle("duel", "Mira", "moves")).isEqualTo("none");
        assertThat(bot.handle("duel", "Osk", "moves"))
                .contains("1. Osk", "2. Osk")
                .doesNotContain("3.");
        assertThat(bot.handleGm("duel", "move 1")).contains("Ember Dart: success");
    }

    @Test
    void aNameMayHoldAColonOrAnArrow() {
        var ada = BluvardyCaster.builder()
                .name("Ada: the Bold")
                .casterClass(CasterClass.CLERIC)
                .mana(20)
                .knows(List.of("Word", "Word: Stun", "Lead > Gold").map(name -> BluvardySpell.of(name, 1)))
                .build();
        tables.open("crypt", Game.of(Bluvardy.standard(), BluvardyScene.of(ada), Dice.scripted(1, 1, 1)));

        assertThat(bot.handle("crypt", ada.name(), "cast word: stun > Ada: the Bold: by night / a light"))
                .startsWith("Ada: the Bold casts Word: Stun at Ada: the Bold: success");
        assertThat(bot.handle("crypt", ada.name(), "cast Word: stun by day: I pray / a ray > a bay"))
                .startsWith("Ada: the Bold casts Word: success");
        assertThat(bot.handle("crypt", ada.name(), "cast Lead > Gold > the bar: so cold / now gold"))
                .startsWith("Ada: the Bold casts Lead \\> Gold at the bar: success");
        assertThat(bot.handle("crypt", ada.name(), "cast Wrod: a cat / a hat")).contains("a spell named Wrod.");
    }

    @Test
    void explainsWhatItCannotDo() {
        tables.open("duel", game("fudge", Dice.seeded(1)));

        assertThat(bot.handle("../elsewhere", "Mira", "status")).isEqualTo("No game is open here.");
        assertThat(bot.handle("duel", "Bob", "status")).contains("choose from: Mira, Osk");
        assertThat(bot.handle("duel", "Mira", "dance")).startsWith("Try: cast");
    }

    @Test
    void whatPlayersTypeStaysText() {
        tables.open("duel", game("fudge", Dice.seeded(1)));

        assertThat(bot.handle("duel", "Mira", "cast **@everyone**\033"))
                .contains("\\*\\*@\u200beveryone\\*\\*\\\\u001b");
    }

    @Test
    void aTableIsPrivateOnADiskWithAccessListsUntilItIsShared() throws IOException {
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows().toBuilder()
                .setAttributeViews("basic", "acl")
                .build())) {
            Path saves = Files.createDirectory(windows.getPath("saves"));
            Tables kept = new Tables(saves, FORMATS);
            kept.open("duel", game("fudge", Dice.seeded(1)));
            AclFileAttributeView access;
            try (var files = Files.list(saves)) {
                access = Files.getFileAttributeView(files.findFirst().orElseThrow(), AclFileAttributeView.class);
            }
            assertThat(access.getAcl()).extracting(AclEntry::principal).containsExactly(access.getOwner());

            AclEntry owner = access.getAcl().get(0);
            var gm = windows.getUserPrincipalLookupService().lookupPrincipalByName("gm");
            var shared = java.util.List.of(
                    owner, AclEntry.newBuilder(owner).setPrincipal(gm).build());
            access.setAcl(shared);
            new ChatBot(kept).handle("duel", "Mira", "roll d6");

            assertThat(access.getAcl()).isEqualTo(shared);
        }
    }

    @Test
    void manyThreadsAndARestartLoseNoRoll() throws Exception {
        List<String> channels = List.range(0, 6).map(number -> "table " + number);
        List<String> systems = List.of("bluvardy", "fudge", "planeswalker");
        List<String> players = List.of("Ysolde", "Mira", "Kessa");
        channels.forEachWithIndex((channel, i) -> {
            tables.open(channel, game(systems.get(i % 3), Dice.seeded(i)));
            tables.open("alone at " + channel, game(systems.get(i % 3), Dice.seeded(i)));
        });
        var calls = new ArrayList<Callable<String>>();
        var expected = new ArrayList<String>();
        for (int round = 0; round < 10; round++) {
            channels.forEachWithIndex((channel, i) -> {
                expected.add(channel + bot.handle("alone at " + channel, players.get(i % 3), "roll d1000000"));
                expected.add(channel + bot.handle("alone at " + channel, players.get(i % 3), "roll d1000000"));
                Callable<String> call = () -> channel + bot.handle(channel, players.get(i % 3), "roll d1000000");
                calls.addAll(java.util.List.of(call, call));
            });
        }

        var heard = new ArrayList<String>();
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            for (var half : java.util.List.of(calls.subList(0, 60), calls.subList(60, 120))) {
                for (Future<String> reply : threads.invokeAll(half)) {
                    heard.add(reply.get());
                }
                start();
            }
        } finally {
            threads.shutdown();
        }

        assertThat(heard).containsExactlyInAnyOrderElementsOf(expected);
    }

    private static Game<?> game(String system, Dice dice) {
        return accepted(Document.load(Path.of("scenarios", system + ".yaml")).flatMap(FORMATS::readScenario))
                .start(dice);
    }
}

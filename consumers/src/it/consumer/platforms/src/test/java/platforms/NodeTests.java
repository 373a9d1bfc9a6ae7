package platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "node", matches = "true")
class NodeTests {
    private static final Path SCRIPT =
            Path.of("../browser/target/javascript/classes.js").toAbsolutePath();

    /** Unicode has moved these from one class of letter or mark to another. They fold alike. */
    private static final Set<Integer> RECLASSED = Set.of(0x295, 0x1734, 0x1171e);

    @Test
    void theTourPrintsTheSameBytes() throws Exception {
        assertThat(node()).isEqualTo(Programs.tour());
    }

    @Test
    void everyCharacterThatBothKnowFoldsAlike() throws Exception {
        List<String> here = Programs.java(Programs.jars("jars"), "tour.Tour", "characters")
                .lines()
                .toList();
        List<String> there = node("characters").lines().toList();
        String knownToNode = Programs.run(List.of(
                "node",
                "-p",
                "Array.from({length: 0x30000}, (_, c) => +/\\p{Assigned}/u.test(String.fromCodePoint(c))).join('')"));

        int[] known = IntStream.range(0, here.size())
                .filter(c -> Character.isDefined(c) && knownToNode.charAt(c) == '1')
                .toArray();
        assertThat(known.length).isGreaterThan(100_000);
        assertThat(IntStream.of(known)
                        .filter(c -> !compared(c, here).equals(compared(c, there)))
                        .mapToObj(c -> Integer.toHexString(c) + ": " + here.get(c) + " but " + there.get(c)))
                .isEmpty();
    }

    private static String compared(int c, List<String> lines) {
        String line = lines.get(c);
        return RECLASSED.contains(c) ? line.substring(line.indexOf(' ')) : line;
    }

    private static String node(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "node",
                "-e",
                "require(process.argv[1]).main(process.argv.slice(2), e => { if (e) throw e })",
                SCRIPT.toString()));
        command.addAll(List.of(arguments));
        return Programs.run(command);
    }
}

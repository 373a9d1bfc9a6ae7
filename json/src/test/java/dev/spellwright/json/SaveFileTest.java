package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spellwright.core.Refusal;
import io.vavr.control.Either;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

class SaveFileTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final Path SETPRIV = Path.of("/usr/bin/setpriv");

    @TempDir
    Path folder;

    /** Adds one to the number in a file so many times, on each of two threads. */
    static final class Counter {
        private Counter() {}

        public static void main(String[] args) {
            IntStream.range(0, 2).parallel().forEach(thread -> {
                for (int added = 0; added < Integer.parseInt(args[1]); ) {
                    SaveFile file = SaveFile.load(Path.of(args[0])).getOrElseThrow(Refusal::toException);
                    var saved = file.save(Document.json(
                            Integer.toString(Integer.parseInt(file.document().text()) + 1)));
                    if (saved.isRight()) {
                        added++;
                    } else if (saved.getLeft().reason() != JsonReason.CHANGED_SINCE_LOADED) {
                        throw saved.getLeft().toException();
                    }
                }
            });
        }
    }

    @Test
    void ofTwoWhoCarryOnFromOneSaveTheSecondIsRefused() throws IOException {
        Path path = Files.writeString(folder.resolve("game.json"), "1");
        SaveFile mine = accepted(SaveFile.load(path));
        SaveFile theirs = accepted(SaveFile.load(path));

        SaveFile next = accepted(mine.save(Document.json("2")));
        refused(theirs.save(Document.json("3")), JsonReason.CHANGED_SINCE_LOADED);

        assertThat(path).hasContent("2");
        assertThat(accepted(next.save(Document.json("4"))).document()).isEqualTo(accepted(Document.load(path)));
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    void aNewCampaignReplacesNothing() throws IOException {
        Path path = folder.resolve("game.json");
        SaveFile first = accepted(SaveFile.empty(path).save(Document.json("1")));

        refused(SaveFile.empty(path).save(Document.json("2")), JsonReason.CHANGED_SINCE_LOADED);
        assertThat(path).hasContent("1");

        Files.delete(path);
        refused(first.save(Document.json("2")), JsonReason.CHANGED_SINCE_LOADED);
        assertThat(path).doesNotExist();
    }

    @Test
    void aFileThatCannotBeWrittenSaysWhy() {
        assertThat(whyNot(folder.resolve("no").resolve("game.json"))).endsWith("game.json: its folder does not exist.");
        assertThat(whyNot(folder)).isEqualTo("Cannot write " + folder + ": not a regular file.");
    }

    @Test
    void noProcessOrThreadLosesAnothersSave() throws Exception {
        Path path = Files.writeString(folder.resolve("count.json"), "0");
        List<Process> others = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            others.add(count(List.of(), System.getProperty("java.class.path"), path, 40));
        }

        for (Process other : others) {
            assertThat(outputOf(other)).isEmpty();
        }

        assertThat(path).hasContent("240");
        assertThat(folder.toFile().list()).containsExactly("count.json");
    }

    @Test
    void aFileSharedWithAGroupStaysSharedWhoeverSavesIt() throws Exception {
        assumeTrue(
                Files.isExecutable(SETPRIV) && System.getProperty("user.name").equals("root"), "acts as two users");
        String classes = copyOfClasses();
        Path table = Files.createDirectory(folder.resolve("table"));
        Path path = Files.writeString(table.resolve("count.json"), "0");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        share(table, "rwxrwx---");
        share(path, "rw-rw----");

        for (int member : List.of(61002, 61001)) {
            var user = List.of(SETPRIV.toString(), "--reuid=" + member, "--regid=" + member, "--groups=61000");
            assertThat(outputOf(count(user, classes, path, 1))).isEmpty();

            assertThat(Files.getAttribute(path, "unix:gid")).isEqualTo(61000);
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                    .isEqualTo("rw-rw----");
        }
        assertThat(path).hasContent("4");
    }

    private static String whyNot(Path path) {
        return refused(SaveFile.empty(path).save(Document.json("1")), JsonReason.UNWRITABLE_FILE)
                .message();
    }

    private static void share(Path path, String mode) throws IOException {
        Files.setAttribute(path, "unix:uid", 61001);
        Files.setAttribute(path, "unix:gid", 61000);
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
    }

    /** Other users cannot read the jars in root's home. */
    private String copyOfClasses() throws Exception {
        List<String> copies = new ArrayList<>();
        for (Class<?> type :
                List.of(Counter.class, SaveFile.class, Refusal.class, Either.class, YamlUnicodeReader.class)) {
            Path source = Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
            Path copy = folder.resolve(type.getSimpleName());
            try (Stream<Path> files = Files.walk(source)) {
                for (Path file : files.toList()) {
                    Files.copy(file, copy.resolve(source.relativize(file)));
                }
            }
            copies.add(copy.toString());
        }
        return String.join(File.pathSeparator, copies);
    }

    private static Process count(List<String> user, String classes, Path path, int times) throws IOException {
        List<String> command = new ArrayList<>(user);
        command.addAll(List.of(JAVA, "-XX:-UsePerfData", "-cp", classes, Counter.class.getName()));
        command.addAll(List.of(path.toString(), Integer.toString(times)));
        ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
        // The JVM would announce these.
        process.environment().remove("JAVA_TOOL_OPTIONS");
        return process.start();
    }

    private static String outputOf(Process process) throws Exception {
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}

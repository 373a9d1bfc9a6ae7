package platforms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.OutputMode;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;

class ShrinkingTests {
    private static final String RECORD = "java/lang/Record";

    @Test
    void theTourAndTheReadmeRunShrunkAndDesugaredWithNoRulesOfTheirOwn() throws Exception {
        Doc.Program first = Doc.at("README.md").firstProgram();
        List<Path> jars = librariesAnd(first.jar());

        Path shrunk = shrink(jars, keepMain("tour.Tour") + keepMain(first.name()));
        Path android = desugar(shrunk);

        assertThat(classesNaming("dev/spellwright/core/Game", android)).isEmpty();
        assertThat(classesNaming(RECORD, shrunk)).isNotEmpty();
        assertThat(classesNaming(RECORD, android)).isEmpty();
        assertThat(callsOnlyWhatAndroidHas(android)).isTrue();
        for (Path jar : List.of(shrunk, android)) {
            assertThat(Programs.java(List.of(jar), "tour.Tour")).isEqualTo(Programs.tour());
            assertThat(Programs.java(List.of(jar), first.name()))
                    .isNotBlank()
                    .isEqualTo(Programs.java(jars, first.name()));
        }
    }

    @Test
    void recordsAreSavedByReflectionUnderTheDocumentedRules() throws Exception {
        Path shrunk = shrink(
                Programs.jars("jars"),
                keepMain("tour.Reflected")
                        + Doc.at("docs/platforms.md")
                                .firstBlock("proguard")
                                .replace("com.example.saved", "tour.saved"));

        assertThat(Programs.java(List.of(shrunk), "tour.Reflected"))
                .contains("hitPoints")
                .isEqualTo(Programs.java(Programs.jars("jars"), "tour.Reflected"));
    }

    private static List<Path> librariesAnd(Path jar) throws IOException {
        List<Path> jars = new ArrayList<>(Programs.jars("jars"));
        jars.add(jar);
        return jars;
    }

    private static String keepMain(String type) {
        return "-keep class " + type + " { public static void main(java.lang.String[]); }\n";
    }

    private static Path shrink(List<Path> jars, String rules) throws Exception {
        Path shrunk = Files.createTempFile(Programs.TARGET, "shrunk", ".jar");
        R8.run(R8Command.builder()
                .addProgramFiles(jars)
                .addLibraryResourceProvider(new JdkClasses())
                .addProguardConfiguration(List.of(rules), Origin.unknown())
                .setOutput(shrunk, OutputMode.ClassFile)
                .build());
        return shrunk;
    }

    /** R8 desugars only for DEX, which no JVM runs. D8 does the same to class files. */
    private static Path desugar(Path jar) throws Exception {
        Path desugared = Files.createTempFile(Programs.TARGET, "desugared", ".jar");
        D8.run(D8Command.builder()
                .addProgramFiles(jar)
                .addLibraryResourceProvider(new JdkClasses())
                .setMinApiLevel(26)
                .setOutput(desugared, OutputMode.ClassFile)
                .build());
        // Android's packager copies whatever is not a class.
        try (FileSystem from = FileSystems.newFileSystem(jar);
                FileSystem to = FileSystems.newFileSystem(desugared);
                Stream<Path> files = Files.list(from.getPath("/"))) {
            for (Path file : files.filter(path ->
                            Files.isRegularFile(path) && !path.toString().endsWith(".class"))
                    .toList()) {
                Files.copy(file, to.getPath(file.toString()));
            }
        }
        return desugared;
    }

    /** The JVM has more than Android does, so a run proves too little. What is left of each dependency is checked too. */
    private static boolean callsOnlyWhatAndroidHas(Path jar) throws IOException {
        var log = new PrintWriterLogger(System.out);
        var own = new ClassListBuilder(log);
        own.process(jar.toFile());
        try (InputStream api = Files.newInputStream(Programs.jars("android").get(0))) {
            var checker = new SignatureChecker(api, own.getPackages(), log);
            checker.setSourcePath(List.of());
            checker.process(jar.toFile());
            return !checker.isSignatureBroken();
        }
    }

    private static List<String> classesNaming(String type, Path jar) throws IOException {
        List<String> found = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class")
                        && new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1).contains(type)) {
                    found.add(entry.getName());
                }
            }
        }
        return found;
    }
}

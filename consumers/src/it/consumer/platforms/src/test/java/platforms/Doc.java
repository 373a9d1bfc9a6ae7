package platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** One of Spellwright's pages, so that what runs is what it shows. */
record Doc(String text) {
    record Program(String name, Path jar) {}

    static Doc at(String path) throws IOException {
        return new Doc(Files.readString(Path.of(System.getProperty("spellwright.root"), path)));
    }

    String firstBlock(String language) {
        return find("(?s)```" + language + "\\R(.*?)```", text);
    }

    Program firstProgram() throws IOException {
        String source = firstBlock("java");
        String name = find("public (?:final )?class (\\w+)", source);
        Path folder = Files.createTempDirectory(Programs.TARGET, name);
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        Path jar = folder.resolveSibling(folder.getFileName() + ".jar");
        String libraries = Programs.classPath(Programs.jars("jars"));
        tool("javac", "--release", "17", "-encoding", "UTF-8", "-parameters", "-cp", libraries, file.toString());
        tool("jar", "cf", jar.toString(), "-C", folder.toString(), ".");
        return new Program(name, jar);
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static String find(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as(pattern).isTrue();
        return matcher.group(1);
    }
}

package platforms;

import static org.assertj.core.api.Assertions.assertThat;
import static platforms.Programs.jars;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JacksonTests {
    @ParameterizedTest
    @ValueSource(strings = {"oldest", "newest"})
    void theTourRunsOnOtherVersions(String folder) throws Exception {
        List<Path> pinned = jars(folder);
        List<Path> replaced = pinned.stream().map(Path::getFileName).toList();
        List<Path> others = jars("jars").stream()
                .filter(jar -> !replaced.contains(jar.getFileName()))
                .toList();
        assertThat(others).hasSize(jars("jars").size() - pinned.size());

        assertThat(Programs.java(Stream.concat(pinned.stream(), others.stream()).toList(), "tour.Tour"))
                .isEqualTo(Programs.tour());
    }
}

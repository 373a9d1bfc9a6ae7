package platforms;

import static org.assertj.core.api.Assertions.assertThat;
import static platforms.Programs.jars;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JacksonTests {
    @Test
    void theTourRunsOnTheOldestJackson() throws Exception {
        List<Path> oldest = jars("oldest");
        List<Path> replaced = oldest.stream().map(Path::getFileName).toList();
        List<Path> others = jars("jars").stream()
                .filter(jar -> !replaced.contains(jar.getFileName()))
                .toList();
        assertThat(others).hasSize(jars("jars").size() - 2);

        assertThat(Programs.java(Stream.concat(oldest.stream(), others.stream()).toList(), "tour.Tour"))
                .isEqualTo(Programs.tour());
    }
}

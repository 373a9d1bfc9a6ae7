package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Refusal;
import io.vavr.collection.Map;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedYamlTest {
    private static final String CLEAN = """
            system: Fudge
            spells:
              - {name: Dart, power: 2, complexity: Fair}
              - name: Wall
                power: 6
                complexity: "Good"

            casters:
              - name: Mira
                power: 30
                spells: [Dart, Wall]
            actions: []
            """;

    @ParameterizedTest
    @ValueSource(strings = {"\u00a0", "\u202f", "\u2003", "\u3000"})
    void anyOrAllOfTheSpacesMayBeNoBreakOnes(String space) {
        Object clean = scene(CLEAN);

        assertThat(scene(CLEAN.replace(" ", space))).isEqualTo(clean);
        for (int i = CLEAN.indexOf(' '); i >= 0; i = CLEAN.indexOf(' ', i + 1)) {
            String pasted = CLEAN.substring(0, i) + space + CLEAN.substring(i + 1);
            assertThat(scene(pasted)).as(pasted).isEqualTo(clean);
        }
    }

    @Test
    void textKeepsItsOwnNoBreakSpacesAndFences() {
        assertThat(texts("""
                        a: 🔥 oui, attention:_feu
                        b: "x,_y:_z"
                        c: |
                          _Hear:_me
                          ```
                        """.replace('_', '\u00a0')).values())
                .containsExactly("🔥 oui, attention:\u00a0feu", "x,\u00a0y:\u00a0z", "\u00a0Hear:\u00a0me\n```\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"```yaml\n%s```", "\n```\n%s```\n\n", "~~~ yml\r\n%s~~~\r\n", "%s```\n", "```yaml\n%s"})
    void aMarkdownFenceIsPassedOver(String fenced) {
        assertThat(scene(fenced.replace("%s", CLEAN))).isEqualTo(scene(CLEAN));
    }

    @Test
    void aFenceMovesNoLine() {
        assertThat(fault("```yaml\n" + CLEAN.replace("30", "lots") + "```")).contains("line 11,");
    }

    @Test
    void whatCannotBeMendedIsNamedAtItsOwnLine() {
        assertThat(fault("Here it is:\n\n```yaml\n" + CLEAN + "```\n")).contains("line 3:", "Markdown fence");
        assertThat(fault(CLEAN.replace("system: ", "system:"))).contains("line 1:", "colon after system");
        assertThat(fault(CLEAN.replace("power: 6", "power:6"))).contains("line 5:", "colon after power");
        assertThat(fault(CLEAN.replace("name: Wall", "name:Wall"))).contains("line 4:", "colon after name");
        assertThat(fault(CLEAN.replace("    power: 30", "\tpower: 30"))).contains("line 10:", "tab");
        assertThat(fault(CLEAN.replace("Good\"", "Good"))).contains("line 6:", "closing quote");
        assertThat(fault(CLEAN.replace("Good\"", "Good\"\u00a0# hard"))).contains("line 6:", "U+00A0");
    }

    private static Either<Refusal, Scenario<?>> read(String yaml) {
        return JsonFormats.standard().readScenario(Document.yaml(yaml));
    }

    private static Object scene(String yaml) {
        return accepted(read(yaml)).scene();
    }

    private static String fault(String yaml) {
        return read(yaml).getLeft().message();
    }

    private static Map<String, String> texts(String yaml) {
        return accepted(JsonFormat.fudge().read(Document.yaml(yaml), Shape.TEXT.map()));
    }
}

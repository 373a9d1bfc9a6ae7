package dev.spellwright.examples;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.vavr.collection.List;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins the layers of docs/architecture.md. */
class LayersTest {
    private static final String ROOT = "dev.spellwright.";
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                    ROOT + "core",
                    ROOT + "bluvardy",
                    ROOT + "fudge",
                    ROOT + "planeswalker",
                    ROOT + "json",
                    ROOT + "duel");

    /** Each line is a layer, and then all else of the project that it may use. */
    @ParameterizedTest
    @CsvSource(delimiter = ':', textBlock = """
            core.arithmetic : core.arithmetic
            core.generator  : core.generator
            core.text       : core.text
            core.graph      : core.arithmetic
            core..          : core..
            bluvardy..      : core core.dice core.notation core.odds core.rules core.text
            fudge..         : core core.dice core.notation core.odds core.rules core.text
            planeswalker..  : core core.dice core.notation core.odds core.rules core.text
            json..          : core core.dice core.notation core.odds core.rules core.text bluvardy.. fudge.. planeswalker..
            duel..          : core core.dice core.notation core.odds core.rules core.text core.search core.simulation bluvardy bluvardy.verse fudge.. planeswalker.. json
            """)
    void aLayerUsesOnlyWhatIsBeneathIt(String layer, String beneath) {
        String[] allowed = List.of(beneath.split(" ", -1))
                .append(layer)
                .map(name -> ROOT + name)
                .toJavaArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage(ROOT + layer)
                .should()
                .dependOnClassesThat(resideInAPackage(ROOT + ".").and(not(resideInAnyPackage(allowed))))
                .check(LIBRARY);
    }

    @Test
    void onlyThesePackagesUseEachOther() {
        Set<String> uses = new HashSet<>();
        Set<String> mutual = new TreeSet<>();
        for (JavaClass type : LIBRARY) {
            for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
                String from = type.getPackageName().replace(ROOT, "");
                String to = dependency.getTargetClass().getPackageName().replace(ROOT, "");
                uses.add(from + " " + to);
                if (!from.equals(to) && uses.contains(to + " " + from)) {
                    mutual.add(from.compareTo(to) < 0 ? from + " " + to : to + " " + from);
                }
            }
        }

        assertThat(mutual)
                .containsExactlyInAnyOrder(
                        // The docs put Game and Refusal in one package. A game uses each of these, and each can refuse.
                        "core core.dice",
                        "core core.notation",
                        "core core.odds",
                        "core core.rules",
                        "core core.engine",
                        // Dice check their ranges with Require, and a Roller rolls them.
                        "core.dice core.rules",
                        // A Question, which runs on dice and on the engine, shares its package with the odds that they
                        // work with.
                        "core.dice core.odds",
                        "core.engine core.odds",
                        // FudgeAction is sealed over actions in the packages that the docs name, and the tables hold
                        // Traits.
                        "fudge fudge.crafting",
                        "fudge fudge.duel",
                        "fudge fudge.effects",
                        "fudge fudge.memory",
                        "fudge fudge.houserules",
                        // RhymeGrade is documented beside the judge, whose ear gives grades.
                        "bluvardy.verse bluvardy.verse.internal");
    }
}

package dev.gridsolve.cli.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.gridsolve.cli.LeakyHost;
import dev.gridsolve.search.LeakyCore;
import dev.gridsolve.snake.LeakyNeighbour;
import dev.gridsolve.tomb.LeakyGame;
import dev.gridsolve.tomb.model.LeakyModel;
import java.awt.Shape;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The arrows between modules and packages. Each rule holds for the product, and catches a class that is written to break it. */
class ArchitectureTest {
    private static final DescribedPredicate<JavaClass> GAME =
            resideInAnyPackage("dev.gridsolve.tomb..", "dev.gridsolve.snowbros..", "dev.gridsolve.snake..");
    private static final DescribedPredicate<JavaClass> HOST = resideInAnyPackage("dev.gridsolve.cli..");
    private static final DescribedPredicate<JavaClass> CORE =
            resideInAnyPackage("dev.gridsolve..").and(not(GAME)).and(not(HOST));
    private static final DescribedPredicate<JavaClass> LIBRARY = CORE.or(GAME);

    private static final String TEST_CLASSES = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains(TEST_CLASSES))
            .importPackages("dev.gridsolve");
    private static final JavaClasses LEAKS = new ClassFileImporter()
            .importClasses(LeakyCore.class, LeakyGame.class, LeakyHost.class, LeakyModel.class, LeakyNeighbour.class);

    private static void holds(ArchRule rule, String leak) {
        rule.check(PRODUCT);
        assertThatThrownBy(() -> rule.check(LEAKS))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(leak);
    }

    @Test
    void coreKnowsNoGame() {
        holds(noClasses().that(CORE).should().dependOnClassesThat(GAME), "LeakyCore.game");
    }

    @Test
    void librariesKnowNoHost() {
        holds(noClasses().that(LIBRARY).should().dependOnClassesThat(HOST), "LeakyGame.host");
    }

    @Test
    void theHostKnowsNoGame() {
        holds(noClasses().that(HOST).should().dependOnClassesThat(GAME), "LeakyHost.game");
    }

    @Test
    void gamesKnowNoOtherGame() {
        holds(
                slices().matching("dev.gridsolve.(tomb|snowbros|snake)..")
                        .should()
                        .notDependOnEachOther(),
                "LeakyNeighbour.game");
    }

    @Test
    void librariesUseNoFrameworkAndDrawNothing() {
        DescribedPredicate<JavaClass> foreign =
                resideInAnyPackage("java.awt..", "javax..", "jakarta..", "com..", "picocli..");
        holds(noClasses().that(LIBRARY).should().dependOnClassesThat(foreign), "LeakyCore.injector");
    }

    @Test
    void librariesTouchNoFiles() {
        DescribedPredicate<JavaClass> files = resideInAnyPackage("java.nio.file..", "java.net..")
                .or(DescribedPredicate.describe(
                        "are java.io files", type -> type.getName().startsWith("java.io.File")));
        holds(noClasses().that(LIBRARY).should().dependOnClassesThat(files), "LeakyGame.file");
    }

    @Test
    void librariesLeaveTheConsoleAlone() {
        holds(noClasses().that(LIBRARY).should(GeneralCodingRules.ACCESS_STANDARD_STREAMS), "LeakyGame.shout");
    }

    @Test
    void onlyRenderersDraw() {
        DescribedPredicate<JavaClass> geometry =
                resideInAnyPackage("java.awt.geom..").or(JavaClass.Predicates.equivalentTo(Shape.class));
        holds(
                noClasses()
                        .that(HOST.and(not(resideInAnyPackage("dev.gridsolve.cli.render.."))))
                        .should()
                        .dependOnClassesThat(resideInAnyPackage("java.awt..", "javax.swing..")
                                .and(not(geometry))),
                "LeakyHost.colour");
    }

    @Test
    void modulesAndCorePackagesFormNoCycle() {
        holds(slices().matching("dev.gridsolve.(*)..").should().beFreeOfCycles(), "Cycle detected");
    }

    @Test
    void noPackagesFormACycle() {
        holds(slices().matching("dev.gridsolve.(**)").should().beFreeOfCycles(), "Slice tomb.model");
    }

    @Test
    void classesShareANameOnlyAsOneIdeaInDifferentGames() {
        Set<String> sameIdea = Set.of("Collect", "Subgoal", "SubgoalSpace");
        Map<String, List<JavaClass>> byName = PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getName().endsWith("-info"))
                .collect(Collectors.groupingBy(JavaClass::getSimpleName));
        byName.values().removeIf(namesakes -> namesakes.size() == 1);
        assertThat(byName).containsOnlyKeys(sameIdea);
        byName.values().forEach(namesakes -> assertThat(namesakes).allMatch(GAME));
    }
}

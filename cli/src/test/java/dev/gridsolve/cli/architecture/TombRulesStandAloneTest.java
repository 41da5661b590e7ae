package dev.gridsolve.cli.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A replay can catch a solver's mistake about movement only if the two share none of it. */
class TombRulesStandAloneTest {
    private static final String TOMB = "dev.gridsolve.tomb.";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test"))
            .importPackages(TOMB + "rules", TOMB + "network");

    private static final Set<String> MOVEMENT_CLASSES = Set.of(TOMB + "model.Code", TOMB + "model.MoveCodes");
    private static final Set<String> MOVEMENT_METHODS = Set.of(
            "step", "stepBack", "neighbour", "offset", "offsets", "code", "cost", "keyAt", "keyNeededAt", "isLocked");

    private static boolean belongsToSolvers(JavaAccess<?> access) {
        String owner = access.getTargetOwner().getName();
        if (owner.startsWith(TOMB + "model.")) {
            return MOVEMENT_CLASSES.contains(owner) || MOVEMENT_METHODS.contains(access.getName());
        }
        return owner.startsWith("dev.gridsolve.task.")
                || (owner.startsWith(TOMB) && !owner.startsWith(TOMB + "rules."));
    }

    private static ArchRule standsAlone(String name) {
        return noClasses()
                .that()
                .resideInAPackage(TOMB + name)
                .should()
                .accessTargetWhere(
                        DescribedPredicate.describe("belongs to solvers", TombRulesStandAloneTest::belongsToSolvers));
    }

    @Test
    void theRulesUseNothingThatSolversMoveBy() {
        standsAlone("rules").check(CLASSES);
        assertThatThrownBy(() -> standsAlone("network").check(CLASSES)).hasMessageContaining("Maze.step(");
    }
}

package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.map.PlacedMap;
import dev.gridsolve.cli.format.translate.Translation;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import java.util.List;
import java.util.Optional;

/** Decides whether the levels that an editor lays side by side are played as one. */
@FunctionalInterface
public interface Grouping {
    Grouping APART = (world, isDeclared) -> false;

    /**
     * Whether to join them.
     *
     * @param isDeclared whether the file exists only to say that they are a world
     */
    boolean joins(List<PlacedMap> world, boolean isDeclared);

    /** As the user has chosen, else wherever only one of the levels has a start. */
    static Grouping of(Optional<Boolean> choice, Notation notation, List<Setting> flags) {
        return (world, isDeclared) -> choice.orElseGet(
                () -> isDeclared || (world.size() > 1 && Translation.isOneGame(world, notation, flags)));
    }
}

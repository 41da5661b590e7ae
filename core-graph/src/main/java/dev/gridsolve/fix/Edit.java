package dev.gridsolve.fix;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Fitting;
import dev.gridsolve.spi.Workbench;

/** A single change to a level. */
public sealed interface Edit {
    Cell at();

    Fitting fitting();

    Blueprint apply(Blueprint level, Workbench workbench);

    /** "add a small key at 0,3". */
    String describe(Blueprint level);

    /** One more of a fitting. */
    record Add(Cell at, Fitting fitting) implements Edit {
        @Override
        public Blueprint apply(Blueprint level, Workbench workbench) {
            return workbench.add(level, at, fitting);
        }

        @Override
        public String describe(Blueprint level) {
            String article = fitting.isRule() ? "the" : fitting.noun().matches("[aeio].*") ? "an" : "a";
            return "add " + named(article, fitting) + " at " + level.place(at);
        }
    }

    /** A key in another place. */
    record Relocate(Cell at, Fitting fitting, Cell from) implements Edit {
        @Override
        public Blueprint apply(Blueprint level, Workbench workbench) {
            return workbench.add(workbench.remove(level, from, fitting), at, fitting);
        }

        @Override
        public String describe(Blueprint level) {
            return "move " + named("the", fitting) + " from " + level.place(from) + " to " + level.place(at);
        }
    }

    /** Bare ground in place of an obstacle or a wall. */
    record Remove(Cell at, Fitting fitting) implements Edit {
        @Override
        public Blueprint apply(Blueprint level, Workbench workbench) {
            return workbench.remove(level, at, fitting);
        }

        @Override
        public String describe(Blueprint level) {
            String verb = fitting.role() == Fitting.Role.WALL ? "open " : "remove ";
            return verb + named("the", fitting) + " at " + level.place(at);
        }
    }

    /** "Key a" and "door A" are names, and take no article. */
    private static String named(String article, Fitting fitting) {
        return fitting.noun().matches(".* \\p{L}") ? fitting.noun() : article + " " + fitting.noun();
    }
}

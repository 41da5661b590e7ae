package dev.gridsolve.tomb.model;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * What winning means, with the defaults filled in.
 *
 * @param letters of the keys to collect, in the alphabet's order
 * @param statedWins the {@code win} lines
 * @param assumed whether keys are to be collected only for want of any other goal
 */
public record Goal(Collect collect, Finish finish, List<String> letters, List<Condition> statedWins, boolean assumed) {
    /** The goal of a level in which these tiles occur. */
    static Goal of(Options options, Mechanics mechanics, Collection<Tile> tiles, boolean hasExit, boolean hasTreasure) {
        boolean stated = hasExit || !mechanics.wins().isEmpty();
        Collect usual = hasTreasure ? Collect.TREASURES : stated ? Collect.NONE : Collect.KEYS;
        Collect collect = options.find(TombNotation.COLLECT).orElse(usual);
        Finish finish = options.find(TombNotation.FINISH)
                .orElse(hasExit ? Finish.EXIT : hasTreasure ? Finish.START : Finish.ANYWHERE);
        List<String> letters = collect.includesKeys() ? TombNotation.keyLetters(tiles) : List.of();
        if (finish == Finish.EXIT && !hasExit) {
            throw options.error(
                    TombNotation.FINISH, 0, "there is no exit to finish at; draw * or give --exit ROW,COLUMN");
        }
        boolean wantsPlaces = collect == Collect.CELLS || (collect.includesTreasures() && hasTreasure);
        if (finish != Finish.EXIT && letters.isEmpty() && mechanics.wins().isEmpty() && !wantsPlaces) {
            throw new LevelException("there is nothing to reach or collect; draw an exit (*), a treasure ($) or a key,"
                    + " or see the options collect and finish");
        }
        boolean assumed = collect == Collect.KEYS && !options.has(TombNotation.COLLECT);
        return new Goal(collect, finish, letters, mechanics.wins(), assumed);
    }

    /** The stated conditions, then one for each letter. */
    List<Condition> wins() {
        List<Condition> wins = new ArrayList<>(statedWins);
        letters.forEach(letter -> wins.add(Condition.has(letter)));
        return wins;
    }

    /** This goal with one more condition. */
    Goal and(Condition win) {
        List<Condition> more = new ArrayList<>(statedWins);
        more.add(win);
        return new Goal(collect, finish, letters, List.copyOf(more), assumed);
    }
}

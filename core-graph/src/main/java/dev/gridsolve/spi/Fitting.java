package dev.gridsolve.spi;

import java.util.Set;

/**
 * A thing in a cell, room or door, as the search for fixes sees it.
 *
 * @param name its tile's
 * @param noun what a sentence calls it: "small key", "door A"
 * @param needs the items that it asks of whoever enters
 * @param gives the items that it hands out or switches
 * @param isRule whether the name is a clause in the rule of a room or door, and not a tile's
 */
public record Fitting(String name, String noun, Role role, Set<String> needs, Set<String> gives, boolean isRule) {
    /** What a fix may do with a fitting that is in the level. */
    public enum Role {
        /** Open it. */
        WALL,
        /** Remove it: a lock, a one-way tile, a pit. */
        OBSTACLE,
        /** Move it. */
        KEY,
        /** Nothing. Whatever is part of the goal is one. */
        FIXTURE
    }

    /** A tile that has nothing to do with items. */
    public static Fitting of(String name, String noun, Role role) {
        return new Fitting(name, noun, role, Set.of(), Set.of(), false);
    }
}

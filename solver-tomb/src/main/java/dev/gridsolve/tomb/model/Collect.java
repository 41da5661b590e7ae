package dev.gridsolve.tomb.model;

/** What must be picked up or visited. */
public enum Collect {
    NONE,
    /** One key of each letter. */
    KEYS,
    TREASURES,
    /** Keys and treasures. */
    ALL,
    /** Every cell that walls do not seal off. */
    CELLS;

    public boolean includesKeys() {
        return this == KEYS || this == ALL;
    }

    public boolean includesTreasures() {
        return this == TREASURES || this == ALL;
    }
}

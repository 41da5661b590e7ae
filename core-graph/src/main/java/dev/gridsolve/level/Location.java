package dev.gridsolve.level;

/** A place in a level's text, counted from 1. */
public record Location(int line, int column) {
    @Override
    public String toString() {
        return line + ":" + column;
    }
}

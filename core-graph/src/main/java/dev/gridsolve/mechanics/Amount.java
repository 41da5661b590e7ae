package dev.gridsolve.mechanics;

/** So many of an item, at least one. */
public record Amount(int count, String item) {
    /** As a level writes it: {@code gem}, {@code 2 gem}. */
    @Override
    public String toString() {
        return count == 1 ? item : count + " " + item;
    }
}

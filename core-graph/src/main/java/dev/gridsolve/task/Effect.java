package dev.gridsolve.task;

/** A change to one counter. */
public record Effect(Kind kind, int counter, int value) {
    /** What is done with the value. */
    public enum Kind {
        ADD,
        SET,
        /** To 1 if the counter is 0, and otherwise to 0. */
        TOGGLE
    }

    /** On a first entry, a negative amount is a price: it must be in hand. */
    public static Effect add(int counter, int amount) {
        return new Effect(Kind.ADD, counter, amount);
    }

    public static Effect set(int counter, int value) {
        return new Effect(Kind.SET, counter, value);
    }

    public static Effect toggle(int counter) {
        return new Effect(Kind.TOGGLE, counter, 1);
    }

    public boolean isPrice() {
        return kind == Kind.ADD && value < 0;
    }

    /** The counter's new value. */
    public int applyTo(int old) {
        return kind == Kind.ADD ? old + value : kind == Kind.SET || old == 0 ? value : 0;
    }
}

package dev.gridsolve.level.rows;

/** Rows that cannot be read. The message is for the level's author. */
public final class RowException extends RuntimeException {
    private final int offset;

    RowException(String problem, int offset) {
        super(problem, null, false, false);
        this.offset = offset;
    }

    public int offset() {
        return offset;
    }
}

package dev.gridsolve.path.map;

/** Numbers a set of cells from 0 in reading order, at a bit and a half for each cell of the grid. */
public final class Numbering {
    private final long[] members;
    private final int[] countBefore;
    private final int wordsInRow;

    /** One word of the set's bits. */
    public interface Members {
        long word(int y, int word);
    }

    public Numbering(BitLines shape, Members set) {
        wordsInRow = shape.words(0).length;
        members = new long[shape.count() * wordsInRow];
        countBefore = new int[members.length + 1];
        int index = wordsInRow;
        for (int y = 1; y < shape.count(); y++) {
            for (int word = 0; word < wordsInRow; word++, index++) {
                members[index] = y < shape.count() - 1 ? set.word(y, word) : 0;
                countBefore[index + 1] = countBefore[index] + Long.bitCount(members[index]);
            }
        }
    }

    public int size() {
        return countBefore[members.length];
    }

    public long word(int y, int word) {
        return members[y * wordsInRow + word];
    }

    /** The number of the last member at or before a point. */
    public int numberAt(int point) {
        int x = Points.x(point);
        int index = Points.y(point) * wordsInRow + (x >> 6);
        return countBefore[index] + Long.bitCount(members[index] << ~x) - 1;
    }

    /** The members' points, by number. */
    public int[] points() {
        int[] points = new int[size()];
        int number = 0;
        for (int index = 0; index < members.length; index++) {
            int first = Points.at(index % wordsInRow * Long.SIZE, index / wordsInRow);
            for (long bits = members[index]; bits != 0; bits &= bits - 1) {
                points[number++] = first + Long.numberOfTrailingZeros(bits);
            }
        }
        return points;
    }
}

package dev.gridsolve.benchmarks.search;

import dev.gridsolve.search.Codec;
import dev.gridsolve.search.Problem;
import dev.gridsolve.search.Search;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Sliding puzzles as the manual has users write them: a record, lambdas and a codec. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseParallelGC", "-XX:ParallelGCThreads=1", "-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class TilesBenchmark {
    /** The ten easiest of Korf's hundred 15-puzzles (1985): a hexadecimal digit for each square, 0 for the gap. */
    private static final List<String> KORF = List.of(
            "0197bd53ec4286af",
            "e19648c57230abdf",
            "45729ecd036b81fa",
            "d8e39107f54ac26b",
            "9e578f12a4d6c0b3",
            "7b83e06f14d95c2a",
            "57b80e9dac3f6142",
            "6a1ef835d02749bc",
            "d9e6c81234075abf",
            "3e9b5482dc67a1f0");

    private static final List<String> HARDEST_EIGHT = List.of("806547231", "876041253");
    private static final long ONES = 0x1111111111111111L;

    /** Four bits for each square, the first lowest. */
    private record Board(long tiles, int gap) {
        static Board of(long tiles) {
            return new Board(tiles, Long.numberOfTrailingZeros((tiles - ONES) & ~tiles & (8 * ONES)) / 4);
        }

        int tile(int square) {
            return (int) (tiles >>> (4 * square)) & 0xf;
        }

        Board slide(int square) {
            long tile = tile(square);
            return new Board(tiles ^ (tile << (4 * square)) ^ (tile << (4 * gap)), square);
        }
    }

    @Benchmark
    public long aStar() {
        return solve(Search.A_STAR, KORF, 452);
    }

    @Benchmark
    public long idaStar() {
        return solve(Search.IDA_STAR, KORF, 452);
    }

    @Benchmark
    public long breadthFirst() {
        return solve(Search.BREADTH_FIRST, HARDEST_EIGHT, 62);
    }

    private static long solve(Search search, List<String> puzzles, long fewestMoves) {
        long moves = 0;
        for (String puzzle : puzzles) {
            moves += search.run(problem(puzzle)).orElseThrow().cost();
        }
        if (moves != fewestMoves) {
            throw new IllegalStateException("found " + moves + " moves, not " + fewestMoves);
        }
        return moves;
    }

    private static Problem<Board> problem(String puzzle) {
        int squares = puzzle.length();
        int side = (int) Math.sqrt(squares);
        int[][] beside = new int[squares][];
        int[] manhattan = new int[16 * 16];
        for (int square = 0; square < squares; square++) {
            int from = square;
            beside[square] = IntStream.range(0, squares)
                    .filter(to -> distance(from, to, side) == 1)
                    .toArray();
            for (int tile = 1; tile < squares; tile++) {
                manhattan[16 * square + tile] = distance(square, tile, side);
            }
        }
        long goal = 0xfedcba9876543210L & (-1L >>> (Long.SIZE - 4 * squares));
        return Problem.of(
                        Board.of(Long.parseUnsignedLong(
                                new StringBuilder(puzzle).reverse().toString(), 16)),
                        (board, edges) -> {
                            for (int square : beside[board.gap]) {
                                edges.add(board.slide(square), 1);
                            }
                        },
                        board -> board.tiles == goal,
                        board -> {
                            int sum = 0;
                            for (int square = 0; square < 16; square++) {
                                sum += manhattan[16 * square + board.tile(square)];
                            }
                            return sum;
                        })
                .withCodec(Codec.of(Board::tiles, Board::of));
    }

    private static int distance(int one, int other, int side) {
        return Math.abs(one / side - other / side) + Math.abs(one % side - other % side);
    }
}

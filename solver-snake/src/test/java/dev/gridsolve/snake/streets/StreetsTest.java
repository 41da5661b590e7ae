package dev.gridsolve.snake.streets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.Games;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.model.Arena;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreetsTest {
    private static final String FRAMED =
            "########\n#@.....#\n#......#\n#..##..#\n#..##..#\n#......#\n#......#\n########";
    private static final String RAGGED = "@....##\n.....##\n..#....\n..#....\n.......";

    private final SplitMix random = new SplitMix(5);

    @ParameterizedTest
    @ValueSource(strings = {"size: 2x2", "size: 7x2", "size: 6x5", "size: 7x7", "size: 8x6", FRAMED, RAGGED})
    void theSureRouteReachesEveryFoodWithinTwoLaps(String level) {
        Streets streets = streets(level);
        Timeline timeline = new Timeline(streets);
        RouteSampler sampler = new RouteSampler(streets, timeline, new CurrentRoute(streets, timeline), random);
        forRandomBodies(
                streets,
                false,
                body -> streets.board
                        .cells()
                        .filter(streets::isStop)
                        .filter(food -> streets.cycle.isTwin(food)
                                || Arrays.stream(body).noneMatch(stop -> stop == food))
                        .forEach(food -> {
                            timeline.load(body);
                            sampler.prepare(food, false);
                            sampler.surely();
                            int[] route = timeline.from(body.length);
                            assertThat(route).endsWith(food).hasSizeLessThanOrEqualTo(2 * streets.cycle.length());
                            assertWalkable(streets, timeline, body, route);
                        }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"size: 6x6", "size: 7x5", "size: 10x10", FRAMED})
    void anEscapeAnswersEveryFood(String level) {
        Streets streets = streets(level);
        Timeline timeline = new Timeline(streets);
        EscapeFinder finder = new EscapeFinder(streets, timeline, random);
        int[] proofs = {0};
        for (int round = 0; round < 10; round++) {
            forRandomBodies(streets, true, body -> {
                timeline.load(body);
                Escape escape = finder.find();
                if (escape != null && escape.isNeeded()) {
                    proofs[0]++;
                    assertEscapes(streets, timeline, body, escape);
                }
            });
        }
        assertThat(proofs[0]).isGreaterThan(10);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"size: 4x4", "size: 16x14", "size: 130x4", "size: 4x40", "#####\n#@...\n#....\n#....\n#...."})
    void theBitboardFloodAgreesWithTheQueueToWithinARound(String level) {
        Streets streets = streets(level);
        assertThat(streets.isLattice()).isTrue();
        Timeline timeline = new Timeline(streets);
        MeanWait lattice = new BitboardWait(streets.cycle.blocks(), timeline);
        MeanWait queue = new QueueWait(streets, timeline);
        forRandomBodies(streets, false, body -> {
            // Only a large free region makes the sample of one phase close to the mean.
            if (body.length < streets.cycle.length() / 2) {
                timeline.load(body);
                lattice.prepare();
                float exact = meanWait(queue, timeline);
                assertThat(meanWait(lattice, timeline)).isCloseTo(exact, within(4 + exact / 16));
            }
        });
    }

    /** The search prices a body in parts and from tables, and the trainer measures it whole. */
    @ParameterizedTest
    @ValueSource(strings = {"size: 8x6", "size: 7x7", "size: 6x6\nwrap: both", RAGGED})
    void thePriceOfPatternsIsTheirFeaturesTimesTheirWeights(String level) {
        Streets streets = streets(level);
        Timeline timeline = new Timeline(streets);
        BodyPatterns patterns = new BodyPatterns(streets, timeline);
        float[] weights = new float[BodyPatterns.FEATURES];
        for (int feature = 0; feature < weights.length; feature++) {
            weights[feature] = (float) random.nextDouble() - 0.5f;
        }
        patterns.setWeights(weights, 0);
        forRandomBodies(streets, false, body -> {
            timeline.load(body);
            patterns.prepare(body.length, true);
            float[] features = new float[weights.length];
            patterns.measure(features, 0);
            double expected = IntStream.range(0, weights.length)
                    .mapToDouble(feature -> features[feature] * weights[feature])
                    .sum();
            int middle = body.length / 2;
            assertThat((double) patterns.price(0, 0, middle) + patterns.price(0, middle, body.length))
                    .isCloseTo(expected, within(1e-3));
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "size: 9x7",
                "size: 7x6",
                "#########\n#@......#\n#.......#\n#.......#\n#.......#\n#.......#\n#########"
            })
    void aLineLeftOverIsNotAlongTheWall(String level) {
        Streets streets = streets(level);
        Arena board = streets.board;
        assertThat(board.cells().filter(cell -> board.degree(cell) < Streets.SIDES))
                .allMatch(cell -> Direction.ALL.stream()
                        .map(way -> board.step(cell, way))
                        .noneMatch(next -> streets.leads(cell, next)
                                && streets.leads(next, cell)
                                && board.degree(next) < Streets.SIDES));
        assertThat(streets.cycle.spare() == Cycle.NONE || board.degree(streets.cycle.spare()) == Streets.SIDES)
                .isTrue();
    }

    private static float meanWait(MeanWait wait, Timeline timeline) {
        WaitTally tally = new WaitTally(1).restart(Float.POSITIVE_INFINITY);
        wait.measure(timeline.size() - 1, timeline.tail(), tally);
        return tally.early() + tally.late();
    }

    private static Streets streets(String level) {
        return new Streets(Cycle.find(Games.arena(level), Budget.unlimited()).orElseThrow());
    }

    /** Grows a snake by a random walk, which along the streets must never get stuck. */
    private void forRandomBodies(Streets streets, boolean strays, Consumer<int[]> test) {
        Timeline timeline = new Timeline(streets);
        int[] ways = strays ? streets.neighbours : streets.exits;
        int width = strays ? Streets.SIDES : Streets.FORKS;
        int[] body = {streets.board.cells().filter(streets::isStop).findFirst().orElseThrow()};
        while (body.length < streets.cycle.length() - 1) {
            test.accept(body);
            timeline.load(body);
            for (int moves = 0; moves < 3 || !timeline.canEat(); moves++) {
                int[] clear = Arrays.stream(ways, width * timeline.head(), width * (timeline.head() + 1))
                        .filter(timeline::isClear)
                        .toArray();
                if (clear.length == 0 || moves > 2 * streets.cycle.length()) {
                    assertThat(strays || clear.length > 0).isTrue();
                    return;
                }
                timeline.push(clear[random.nextInt(clear.length)]);
            }
            body = timeline.from(timeline.tail() - 1);
        }
    }

    private static void assertEscapes(Streets streets, Timeline timeline, int[] body, Escape escape) {
        for (int food : streets.board.cells().filter(streets::isStop).toArray()) {
            if (!streets.cycle.isTwin(food) && Arrays.stream(body).noneMatch(stop -> stop == food)) {
                SafeRoute route = escape.given(food);
                assertWalkable(streets, timeline, body, route.stops());
                assertThat(Arrays.stream(route.stops()).filter(stop -> stop == food))
                        .hasSize(route.eats() ? 1 : 0);
                timeline.grow(route.eats() ? 1 : 0);
                if (route.escape().isNeeded()) {
                    assertEscapes(streets, timeline, timeline.from(timeline.tail()), route.escape());
                } else {
                    assertThat(timeline.movesToStreets()).isZero();
                }
            }
        }
    }

    private static void assertWalkable(Streets streets, Timeline timeline, int[] body, int[] route) {
        timeline.load(body);
        for (int stop : route) {
            assertThat(timeline.isClear(stop) && streets.board.distance(timeline.head(), stop) == 1)
                    .isTrue();
            timeline.push(stop);
        }
    }
}

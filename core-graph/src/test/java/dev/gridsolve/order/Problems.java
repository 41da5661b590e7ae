package dev.gridsolve.order;

import static dev.gridsolve.order.OrderProblem.FORBIDDEN;

import dev.gridsolve.order.model.Instance;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/** Seeded problems of the kinds that matter. */
public final class Problems {
    private Problems() {}

    /** Any mix of costs, ends, groups and, if asked for, weights. */
    public static OrderProblem any(long seed, int targets, boolean weighted) {
        SplitMix random = new SplitMix(seed);
        int size = 1 + targets + (targets > 0 && random.nextInt(3) == 0 ? random.nextInt(2 * targets) : 0);
        int[][] costs = switch (random.nextInt(6)) {
            case 0 -> arbitrary(random, size, 1 + random.nextInt(100), 0);
            case 1 -> arbitrary(random, size, 20, 0.8 * random.nextDouble());
            case 2 -> arbitrary(random, size, weighted ? 1_000_000 : FORBIDDEN, 0.1);
            case 3 -> map(random, size, 0, random.nextInt(3));
            default -> map(random, size, 0.4 * random.nextDouble(), random.nextInt(3));
        };
        OrderProblem problem = switch (random.nextInt(4)) {
            case 0 -> OrderProblem.closed(costs);
            case 1 -> size > 1 ? OrderProblem.open(costs).endingAt(size - 1) : OrderProblem.open(costs);
            case 2 -> OrderProblem.open(costs).withFinishCosts(arbitrary(random, size, 9, 0.2)[0]);
            default -> OrderProblem.open(costs);
        };
        int[] groups = new int[size];
        Arrays.setAll(groups, node -> node <= targets ? node : 1 + random.nextInt(targets));
        int heaviest = weighted ? new int[] {2, 10, 1000}[random.nextInt(3)] : 1;
        int[] groupWeights = new int[targets + 1];
        Arrays.setAll(groupWeights, group -> random.nextInt(heaviest));
        return problem.withGroups(groups)
                .withWeights(
                        Arrays.stream(groups).map(group -> groupWeights[group]).toArray());
    }

    /** By Held-Karp; {@link Long#MAX_VALUE} if there is no order. */
    public static long optimum(OrderProblem problem) {
        return Orders.solve(problem, OrderMethod.HELD_KARP, Budget.unlimited()).lowerBound();
    }

    public static Instance instance(OrderProblem problem) {
        return problem.instance;
    }

    /** The distances between places on a line. */
    public static int[][] line(int... places) {
        return Arrays.stream(places)
                .mapToObj(from ->
                        Arrays.stream(places).map(to -> Math.abs(from - to)).toArray())
                .toArray(int[][]::new);
    }

    public static int[][] arbitrary(SplitMix random, int size, int dearest, double forbidden) {
        int[][] costs = new int[size][size];
        for (int[] row : costs) {
            Arrays.setAll(row, to -> random.nextDouble() < forbidden ? FORBIDDEN : random.nextInt(dearest));
        }
        return costs;
    }

    /** Distances on a sparse map with short streets, some of them one-way, plus a toll for each visit. Full of ties. */
    static int[][] map(SplitMix random, int size, double oneWay, int toll) {
        int[][] costs = arbitrary(random, size, 1, 1);
        for (int street = 1; street < size + size / 2; street++) {
            int to = street < size ? street : random.nextInt(size);
            int from = Math.max(0, to - 1 - random.nextInt(6));
            costs[from][to] = random.nextInt(5);
            if (random.nextDouble() >= oneWay) {
                costs[to][from] = costs[from][to];
            }
        }
        for (int via = 0; via < size; via++) {
            for (int[] row : costs) {
                for (int to = 0; to < size; to++) {
                    row[to] = (int) Math.min(row[to], (long) row[via] + costs[via][to]);
                }
            }
        }
        for (int[] row : costs) {
            Arrays.setAll(row, to -> row[to] == FORBIDDEN ? FORBIDDEN : row[to] + toll);
        }
        return costs;
    }
}

package dev.gridsolve.benchmarks.order;

import java.util.Arrays;
import java.util.Scanner;
import org.openjdk.jmh.annotations.Param;

/** The asymmetric tours of TSPLIB. */
public class TsplibBenchmark extends Contest {
    @Param({
        "br17", "ftv33", "ftv35", "ftv38", "p43", "ftv44", "ftv47", "ry48p", "ft53", "ftv55", "ftv64", "ft70", "ftv70",
        "kro124p", "ftv170"
    })
    public String instance = "";

    @Override
    String file() {
        return "data/tsplib/" + instance + ".atsp";
    }

    @Override
    int[][] readCosts() {
        Scanner scanner = new Scanner(text);
        scanner.findWithinHorizon("DIMENSION *:", 0);
        int size = scanner.nextInt();
        scanner.findWithinHorizon("EDGE_WEIGHT_SECTION", 0);
        int[][] costs = new int[size][size];
        for (int[] row : costs) {
            Arrays.setAll(row, to -> scanner.nextInt());
        }
        return costs;
    }
}

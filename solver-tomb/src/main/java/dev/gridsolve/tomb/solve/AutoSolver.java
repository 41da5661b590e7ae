package dev.gridsolve.tomb.solve;

import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.tomb.cells.CellSearch;
import dev.gridsolve.tomb.errand.ErrandSearch;
import dev.gridsolve.tomb.errand.Route;
import dev.gridsolve.tomb.errand.Tour;
import dev.gridsolve.tomb.errand.Walker;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.Agenda;
import dev.gridsolve.tomb.network.CorridorTracer;
import dev.gridsolve.tomb.network.Folding;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.Survey;
import java.util.Optional;

/**
 * Shrinks a maze to its errands and tries the methods that suit them, the quickest first, until one has a proof. Each
 * gets a share that is counted in states, so the answer is the same on every machine.
 */
public final class AutoSolver {
    private static final long FIRST_TRY_STATES = 50_000;
    private static final long HASTY_STATES = 20_000;
    private static final long TOUR_BOUND_STATES = 3_000;
    /** How much too high the estimate of each hasty search is, in eighths. */
    private static final int[] HASTES = {16, 6, 2, 1};

    private final Maze maze;
    private final Budget budget;
    private final Findings findings = new Findings();

    private AutoSolver(Maze maze, Budget budget) {
        this.maze = maze;
        this.budget = budget;
    }

    public static Answer solve(Maze maze, Budget budget) {
        AutoSolver solver = new AutoSolver(maze.withoutGuards(), budget);
        if (maze.guards().isEmpty()) {
            return solver.answer();
        }
        return new GuardSolver(maze, budget).solve(share -> new AutoSolver(solver.maze, share).answer());
    }

    private Answer answer() {
        try {
            Optional<Network> network = CorridorTracer.trace(maze, budget);
            if (network.isEmpty()) {
                searchCells();
            } else {
                Optional<Survey> survey = Survey.of(network.get());
                if (survey.isEmpty()) {
                    findings.unsolvable();
                } else {
                    solve(new Agenda(new Folding(survey.get()).foldAll()));
                }
            }
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            findings.stopped(Stop.MEMORY);
        }
        return findings.answer(() -> Causes.of(maze, budget));
    }

    private void solve(Agenda agenda) {
        Optional<ErrandSearch> search = ErrandSearch.of(agenda, budget);
        if (search.isPresent()) {
            findings.exact(search.get().run(budget.share(FIRST_TRY_STATES)));
        }
        if (!findings.isSettled()) {
            solveHard(agenda, search);
        }
    }

    private void solveHard(Agenda agenda, Optional<ErrandSearch> search) {
        findings.atLeast(agenda.entryBound());
        new Walker(agenda, budget).nearestFirst().ifPresent(findings::offer);
        for (int i = 0; i < HASTES.length && search.isPresent() && goesOn(); i++) {
            findings.hasty(search.get().hurry(HASTES[i], budget.share(HASTY_STATES)));
        }
        if (goesOn()) {
            Tour.throughDoors(agenda, budget).ifPresent(tour -> solveTour(tour, agenda));
        }
        if (goesOn() && search.isPresent()) {
            findings.exact(search.get().run(budget));
        } else if (!findings.hasWin()) {
            searchCells();
        }
    }

    /** A proof of the best order is worth the wait only if a good order is not stopped by the doors. */
    private void solveTour(Tour.Problem tour, Agenda agenda) {
        boolean walkable = order(tour, OrderMethod.LOCAL_SEARCH, budget);
        if (!walkable && goesOn()) {
            Tour.afterKeys(agenda, budget).ifPresent(rest -> {
                if (rest.solve(OrderMethod.LOCAL_SEARCH, budget) instanceof OrderResult.Found found) {
                    rest.follow(found.order(), budget).ifPresent(findings::offer);
                }
            });
        }
        if (goesOn()) {
            order(tour, OrderMethod.AUTO, walkable ? budget : budget.share(TOUR_BOUND_STATES));
        }
    }

    /** Returns whether the order that was found can be walked for what it seems to cost. */
    private boolean order(Tour.Problem tour, OrderMethod method, Budget share) {
        OrderResult result = tour.solve(method, share);
        if (result instanceof OrderResult.Impossible) {
            findings.unsolvable();
            return false;
        }
        findings.atLeast(tour.routeCost(result.lowerBound()));
        if (!(result instanceof OrderResult.Found found)) {
            return false;
        }
        Optional<Route> route = tour.follow(found.order(), budget);
        route.ifPresent(findings::offer);
        return route.isPresent() && route.get().cost() <= tour.routeCost(found.cost());
    }

    private void searchCells() {
        if (goesOn()) {
            findings.exact(CellSearch.guided(maze, budget).run(Search.A_STAR, budget));
        }
    }

    private boolean goesOn() {
        return findings.goesOn(budget);
    }
}

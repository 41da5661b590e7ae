package dev.gridsolve.path;

/** A* one cell at a time or, if not guided, Dijkstra's algorithm. */
final class StepSearch extends CellSearch {
    private final boolean guided;

    StepSearch(Terrain terrain, int goal, Workspace workspace, boolean guided) {
        super(terrain, goal, workspace);
        this.guided = guided;
    }

    @Override
    long estimate(int point) {
        return guided ? super.estimate(point) : 0;
    }

    @Override
    void expand(int point, int parent, long cost) {
        boolean left = step(point, -1, 0, cost);
        boolean right = step(point, 1, 0, cost);
        for (int dy = -1; dy <= 1; dy += 2) {
            if (step(point, 0, dy, cost) && terrain.metric.hasDiagonals()) {
                if (left) {
                    step(point, -1, dy, cost);
                }
                if (right) {
                    step(point, 1, dy, cost);
                }
            }
        }
    }

    /** Reaches a neighbour, and tells whether it is open. */
    private boolean step(int point, int dx, int dy, long cost) {
        int neighbour = point + Points.offset(dx, dy);
        boolean open = terrain.isOpen(neighbour);
        if (open) {
            reach(neighbour, cost + terrain.legCost(point, neighbour));
        }
        return open;
    }
}

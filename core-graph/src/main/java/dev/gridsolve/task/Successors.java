package dev.gridsolve.task;

/** Lists the legal moves of a task's states, with no object made for any. */
public final class Successors {
    /** Is told one move. The state is valid only during the call, and may be changed. */
    @FunctionalInterface
    public interface Visitor {
        void visit(long[] next, long cost, int player, int arc);
    }

    private final Task task;
    private final long[] next;

    /** For states that may have further words after the task's own, which are carried over. */
    public Successors(Task task, int words) {
        this.task = task;
        next = new long[words];
    }

    public void of(long[] state, Visitor visitor) {
        for (int player = 0; player < task.players(); player++) {
            int place = task.counters().place(state, player);
            for (int arc = task.firstArc(place), end = task.firstArc(place + 1); arc < end; arc++) {
                System.arraycopy(state, 0, next, 0, next.length);
                long cost = task.move(next, player, arc);
                if (cost != Task.ILLEGAL) {
                    visitor.visit(next, cost, player, arc);
                }
            }
        }
    }
}

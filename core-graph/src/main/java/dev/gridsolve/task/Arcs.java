package dev.gridsolve.task;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Adjacency;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A task's arcs in parallel arrays. Those of one place stand together, in the order in which they were given. */
final class Arcs {
    /** Arcs in any order. */
    static final class Draft {
        final IntList tails = new IntList();
        final IntList heads = new IntList();
        final IntList labels = new IntList();
        final List<Rule> rules = new ArrayList<>();
        private long[] costs = new long[16];

        void add(int tail, int head, long cost, Rule rule, int label) {
            if (rules.size() == costs.length) {
                costs = Arrays.copyOf(costs, Capacity.doubled(costs.length));
            }
            costs[rules.size()] = cost;
            tails.add(tail);
            heads.add(head);
            labels.add(label);
            rules.add(rule);
        }
    }

    final int[] firsts;
    final int[] tails;
    final int[] heads;
    final int[] labels;
    final long[] costs;
    final Rule[] rules;

    Arcs(Draft draft, int places) {
        firsts = new int[places + 1];
        tails = new int[draft.rules.size()];
        heads = new int[tails.length];
        labels = new int[tails.length];
        costs = new long[tails.length];
        rules = new Rule[tails.length];
        Adjacency leaving = Adjacency.byKey(draft.tails.toArray(), places);
        for (int place = 0, arc = 0; place < places; firsts[++place] = arc) {
            for (int way = 0; way < leaving.degree(place); way++, arc++) {
                int given = leaving.successor(place, way);
                tails[arc] = place;
                heads[arc] = draft.heads.get(given);
                labels[arc] = draft.labels.get(given);
                costs[arc] = draft.costs[given];
                rules[arc] = draft.rules.get(given);
            }
        }
    }

    Arcs barring(BitSet barred) {
        Draft draft = new Draft();
        for (int arc = 0; arc < tails.length; arc++) {
            draft.add(tails[arc], heads[arc], costs[arc], barred.get(arc) ? Rule.BARRED : rules[arc], labels[arc]);
        }
        return new Arcs(draft, firsts.length - 1);
    }
}

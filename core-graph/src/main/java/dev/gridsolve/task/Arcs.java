package dev.gridsolve.task;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A task's arcs in parallel arrays. Those of one place stand together, in the order in which they were given. */
final class Arcs {
    /** Arcs in any order. */
    static final class Draft {
        final IntList tails;
        final IntList heads;
        final IntList labels;
        final List<Rule> rules;
        private long[] costs;

        Draft(int arcs) {
            costs = new long[arcs + 1];
            tails = new IntList(costs.length);
            heads = new IntList(costs.length);
            labels = new IntList(costs.length);
            rules = new ArrayList<>(costs.length);
        }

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
        for (int given = 0; given < tails.length; given++) {
            firsts[draft.tails.get(given)]++;
        }
        for (int place = 0; place < places; place++) {
            firsts[place + 1] += firsts[place];
        }
        for (int given = tails.length - 1; given >= 0; given--) {
            int arc = --firsts[draft.tails.get(given)];
            tails[arc] = draft.tails.get(given);
            heads[arc] = draft.heads.get(given);
            labels[arc] = draft.labels.get(given);
            costs[arc] = draft.costs[given];
            rules[arc] = draft.rules.get(given);
        }
    }
}

package dev.gridsolve.tomb.explain;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.RelaxedReach;
import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.compile.RoomTask;
import dev.gridsolve.tomb.compile.Site;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.explain.Blames.Blame;
import dev.gridsolve.tomb.explain.Blames.Way;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Says what stands between the part of a tomb that can be reached from some state, and each site that cannot. */
final class Obstacles {
    private final TombTask tomb;
    private final Task task;
    private final long[] state;
    private final RelaxedReach relaxed;
    private final BitSet reached;

    private final Map<Integer, Blame> blames;

    /**
     * Lays the blame.
     *
     * @param relaxed a run from the state, which tells what is reached and held
     * @param winning the places where play ends
     */
    Obstacles(TombTask tomb, long[] state, RelaxedReach relaxed, BitSet places, BitSet winning) {
        this.tomb = tomb;
        this.state = state;
        this.relaxed = relaxed;
        task = tomb.task();
        reached = tomb.sites(places);
        blames = new Blames(tomb, places, reached, winning).bySite;
    }

    boolean isReached(int site) {
        return reached.get(site);
    }

    /** The site that is in the way, or {@link Digraph#NONE}. */
    int obstacle(int site) {
        Blame blame = blames.get(site);
        return blame == null ? NONE : blame.site();
    }

    /** Follows the blame from door to key for as long as that tells something new. */
    String explain(int first) {
        StringJoiner text = new StringJoiner("; ");
        BitSet told = new BitSet();
        for (int site = first; site != NONE && !told.get(site); ) {
            told.set(site);
            text.add(tomb.describe(site).name() + " " + why(site));
            Blame blame = blames.get(site);
            site = blame == null || blame.way() != Way.SHUT
                    ? NONE
                    : lack(blame.site()).map(this::lostSupplier).orElse(NONE);
        }
        return text.toString();
    }

    /** The rest of a sentence about the site: "lies behind door B at 2,6". */
    String why(int site) {
        Blame blame = blames.get(site);
        if (blame == null) {
            return isReached(site)
                    ? "cannot be stopped on"
                    : tomb instanceof RoomTask ? "has no door that leads to it" : "is sealed off by walls";
        }
        Site obstacle = tomb.describe(blame.site());
        boolean itself = blame.site() == site;
        return switch (blame.way()) {
            case AGAINST -> itself ? "cannot be entered from any side" : "lies on the wrong side of " + obstacle.name();
            case WON -> "lies beyond " + obstacle.name() + ", where the game is already won";
            case NO_STOPPING -> "lies beyond " + obstacle.name() + ", where nobody can stop";
            case SHUT -> (itself ? "never opens" : "lies behind " + obstacle.name()) + trouble(blame.site());
        };
    }

    /** The plate that would have to be weighed down for the gate to open, if it is that kind. */
    Optional<Site> plateOf(int gate) {
        return lack(gate)
                .flatMap(term -> suppliers(term)
                        .mapToObj(tomb::describe)
                        .filter(site -> site.behaviour().has(Clause.Holds.class))
                        .findFirst());
    }

    /** A site out of reach that would provide the term, or {@link Digraph#NONE}. */
    int lostSupplier(Condition.Term term) {
        int counter = tomb.items().find(term.item());
        boolean inHand = counter != NONE && term.count() > 0 && relaxed.most(counter) >= term.count();
        return inHand
                ? NONE
                : suppliers(term)
                        .filter(site -> !isReached(site) && !isUsedUp(site))
                        .findFirst()
                        .orElse(NONE);
    }

    private String trouble(int gate) {
        Behaviour behaviour = tomb.describe(gate).behaviour();
        Optional<Condition.Term> lacking = lack(gate);
        if (lacking.isEmpty()) {
            return behaviour.has(Clause.Kills.class)
                    ? ", which kills"
                    : behaviour.has(Clause.Once.class)
                            ? ", which can be entered only once"
                            : ", where a block is in the way";
        }
        Condition.Term term = lacking.get();
        String item = Phrases.item(term.item());
        int[] suppliers = suppliers(term).toArray();
        boolean inReach = Arrays.stream(suppliers).anyMatch(this::isReached) || isHeld(term.item());
        if (suppliers.length == 0 && term.count() > 0 && !isHeld(term.item())) {
            return ", and there is no " + (item.equals(term.item()) ? Words.quote(item) : item);
        }
        if (behaviour.all(Clause.Spends.class).stream()
                .anyMatch(spends -> spends.item().equals(term.item()))) {
            String few = term.count() == 1 ? ", and no " + item : ", and too little " + item;
            return few + (inReach ? " is left for it" : " can be reached");
        }
        if (term.count() == 0
                || Arrays.stream(suppliers)
                        .anyMatch(site -> !tomb.describe(site).behaviour().has(Clause.Gives.class))) {
            return behaviour.has(Clause.Needs.class) ? ", which stays shut" : ", which stays deadly";
        }
        if (!behaviour.has(Clause.Needs.class)) {
            return ", which kills without " + item;
        }
        return lostSupplier(term) != NONE
                ? ""
                : ", where nobody can bring " + (term.count() == 1 ? item : term.count() + " " + item);
    }

    private boolean isHeld(String item) {
        return tomb.dungeon().mechanics().held().stream()
                .anyMatch(amount -> amount.item().equals(item));
    }

    private boolean isUsedUp(int site) {
        return IntStream.range(0, task.arcs())
                .filter(arc -> tomb.gate(arc) == site && task.thing(arc) != NONE)
                .anyMatch(arc -> !task.isFresh(state, arc));
    }

    /** What the gate asks for that cannot be had; or else the first thing that it asks for. */
    private Optional<Condition.Term> lack(int gate) {
        List<Condition> asked = new ArrayList<>();
        for (Clause clause : tomb.describe(gate).behaviour().clauses()) {
            if (clause instanceof Clause.Spends spends) {
                asked.add(new Condition(List.of(new Condition.Term(spends.count(), spends.item()))));
            } else if (clause instanceof Clause.Needs needs) {
                asked.add(needs.condition());
            } else if (clause instanceof Clause.Kills kills
                    && !kills.unless().terms().isEmpty()) {
                asked.add(kills.unless());
            }
        }
        return asked.stream()
                .min(Comparator.comparing(
                        condition -> condition.terms().stream().anyMatch(this::mayHold)))
                .map(condition -> condition.terms().get(0));
    }

    private boolean mayHold(Condition.Term term) {
        return tomb.items().find(term.item()) != NONE
                && relaxed.mayHold(tomb.items().requirement(term));
    }

    private IntStream suppliers(Condition.Term term) {
        return Arrays.stream(tomb.things())
                .filter(site -> tomb.describe(site).behaviour().all(Clause.OfItem.class).stream()
                        .filter(clause -> clause.item().equals(term.item()))
                        .anyMatch(clause -> clause instanceof Clause.Toggles
                                || (term.count() == 0)
                                        == (clause instanceof Clause.Clears || clause instanceof Clause.Spends)));
    }
}

package dev.gridsolve.benchmarks.tomb;

import dev.gridsolve.collect.MinHeap;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The baseline for one explorer in a walled maze: Dijkstra's algorithm over (key place, key set). It is given every
 * plain advantage: packed states, and a graph of the keys and doors in place of the grid. It finds only the cost.
 */
final class PlainDijkstra implements PackedSpace {
    private static final int PLACE_BITS = 6;

    private record Way(int to, int steps) {}

    private final String text;
    private final int stride;
    /** Where the start, the keys and the doors are in the text. */
    private final List<Integer> places = new ArrayList<>();

    private final Way[][] ways;
    private final char[] glyphs;
    private final int[] distances;
    private final MinHeap open = new MinHeap();
    private int allKeys;

    private PlainDijkstra(String text) {
        this.text = text;
        stride = text.indexOf('\n') + 1;
        places.add(text.indexOf('@'));
        for (int cell = 0; cell < text.length(); cell++) {
            if (Character.isLetter(text.charAt(cell))) {
                places.add(cell);
                allKeys |= bit(text.charAt(cell), 'a');
            }
        }
        ways = new Way[places.size()][];
        glyphs = new char[places.size()];
        distances = new int[places.size()];
        for (int place = 0; place < ways.length; place++) {
            ways[place] = flood(places.get(place));
            glyphs[place] = text.charAt(places.get(place));
        }
    }

    static long cost(String text) {
        return Search.DIJKSTRA.run(new PlainDijkstra(text)).orElseThrow().cost();
    }

    @Override
    public long start() {
        return 0;
    }

    @Override
    public boolean isGoal(long state) {
        return state >>> PLACE_BITS == allKeys;
    }

    /** Goes to each new key that can be reached past no other. */
    @Override
    public void expand(long state, Edges edges) {
        long keys = state >>> PLACE_BITS;
        int source = (int) state & (1 << PLACE_BITS) - 1;
        Arrays.fill(distances, Integer.MAX_VALUE);
        distances[source] = 0;
        for (open.push(0, source); !open.isEmpty(); ) {
            long distance = open.minKey();
            int place = (int) open.pop();
            if (distance > distances[place]) {
                continue;
            }
            if ((bit(glyphs[place], 'a') & ~keys) != 0) {
                edges.add((keys | bit(glyphs[place], 'a')) << PLACE_BITS | place, distance);
                continue;
            }
            for (Way way : ways[place]) {
                if ((bit(glyphs[way.to()], 'A') & ~keys) == 0 && distance + way.steps() < distances[way.to()]) {
                    distances[way.to()] = (int) distance + way.steps();
                    open.push(distances[way.to()], way.to());
                }
            }
        }
    }

    /** The keys and doors that can be reached past no other. */
    private Way[] flood(int source) {
        List<Way> found = new ArrayList<>();
        int[] steps = new int[text.length()];
        int[] queue = new int[text.length()];
        int[] offsets = {-stride, stride, -1, 1};
        queue[0] = source;
        for (int head = 0, tail = 1; head < tail; head++) {
            int cell = queue[head];
            if (cell != source && Character.isLetter(text.charAt(cell))) {
                found.add(new Way(places.indexOf(cell), steps[cell]));
                continue;
            }
            for (int offset : offsets) {
                int next = cell + offset;
                if (text.charAt(next) != '#' && steps[next] == 0 && next != source) {
                    steps[next] = steps[cell] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return found.toArray(new Way[0]);
    }

    private static int bit(char glyph, char firstLetter) {
        return glyph >= firstLetter && glyph < firstLetter + 26 ? 1 << (glyph - firstLetter) : 0;
    }
}

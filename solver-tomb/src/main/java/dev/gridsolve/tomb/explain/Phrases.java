package dev.gridsolve.tomb.explain;

import dev.gridsolve.task.Task;
import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.compile.Site;
import java.util.List;

/** Items and explorers, as a sentence names them. */
final class Phrases {
    private Phrases() {}

    /** "key a", "small key", "gem". */
    static String item(String item) {
        return item.matches("[a-z]") ? "key " + item : item.equals("small-key") ? "small key" : item;
    }

    /** "the explorer", "explorer 2". */
    static String explorer(Task task, int explorer) {
        return task.players() == 1 ? "the explorer" : "explorer " + (explorer + 1);
    }

    /** "0,1, 0,4 and 2,3". */
    static String places(List<Site> sites) {
        return Words.some(sites.stream().map(Site::place).toList());
    }
}

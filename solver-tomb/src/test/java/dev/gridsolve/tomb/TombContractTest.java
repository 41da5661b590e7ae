package dev.gridsolve.tomb;

import dev.gridsolve.spi.Game;
import dev.gridsolve.testkit.GameContract;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.plugin.TombGame;
import java.util.List;

class TombContractTest extends GameContract<Dungeon> {
    @Override
    protected Game<Dungeon> game() {
        return new TombGame();
    }

    @Override
    protected List<String> levels() {
        return List.of(
                "S.a.#b\n##A.#B\nc....X\n",
                "door-cost: 3\n@~a\n.^A\n#.*\n",
                "$.@A$\n##a##\n",
                "@.aB.c\n######\n@.A.b.\n",
                "a..@.a.Ab\n",
                ".+@!+*\n",
                "*→@\n.#.\n...\n",
                "@A*\n>##\n---\na..\n<..\n",
                "patrol: 1,1 1,3\n@#.#*\n.....\n",
                "collect: cells\n..@..\n#.#.#\n",
                "@Aa\n",
                "@!++*\n");
    }

    @Override
    protected String hardLevel() {
        return "@" + ".!.+.$".repeat(8) + "\n" + ("." + "..$...".repeat(8) + "\n").repeat(4);
    }
}

package dev.gridsolve.snowbros;

import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Game;
import dev.gridsolve.testkit.GameContract;
import java.util.List;

class SnowBrosContractTest extends GameContract<Stage> {
    @Override
    protected Game<Stage> game() {
        return new SnowBrosGame();
    }

    @Override
    protected List<String> levels() {
        return List.of(
                "start: 1,1\n4444444444\n4000112004\n4000000004\n4112001104\n4000000004\n4444444444\n",
                "collect: none\n....*\n@.#.#\n#####\n",
                "chains: false\n1.@...9\n#######\n",
                "@e.....\n===....\n....e.e\n#######\n",
                "..e\n...\n...\n@o.\n###\n",
                "e.@@o*\n######\n",
                "jump: 0\n$--.\n=.H.\n^.H@\n####\n",
                "e#@e\n####\n");
    }

    @Override
    protected String hardLevel() {
        return "@" + ".e.9.$".repeat(20) + "\n" + "===.".repeat(30) + ".\n" + ".e".repeat(60) + ".\n" + "#".repeat(121);
    }
}

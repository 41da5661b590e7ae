package dev.gridsolve.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The story that {@code docs/projects.md} tells. */
class DesignersDayTest {
    @Test
    void goesFromInitToAFailingReportToTheSuggestedFixToAGreenRun(@TempDir Path folder) {
        Workspace game = new Workspace(folder).withDungeon();
        String manual = new Workspace(Path.of("../docs")).read("projects.md");
        String[] check = {"check", "--suggest", "--report", game.path("junit.xml"), "--report", game.path("report.html")
        };

        assertThat(game.run("init").exitCode()).isZero();
        assertThat(game.read("gridsolve.toml").lines().filter(line -> !line.isBlank() && !line.startsWith("#")))
                .contains("levels = [\"maps/**/*.tmx\"]")
                .allSatisfy(line -> assertThat(manual).contains(line));
        assertThat(game.run("check").err()).contains("gridsolve.toml:10:3: the legend still has ? for 'class:Urn'");

        Run red = game.edit("gridsolve.toml", "Urn=?", "Urn=ignore")
                .edit("gridsolve.toml", "Chest=?", "Chest=treasure")
                .run(check);
        assertThat(red.exitCode()).isEqualTo(1);
        assertThat(manual).contains(red.err().strip(), "Mistake  maps/trap.tmx:16:3");
        assertThat(red.out()).contains("Mistake  maps/trap.tmx:16:3");
        assertThat(game.read("maps/trap.tmx").lines().toList().get(15).substring(2))
                .startsWith("<object")
                .contains("type=\"Lock\" x=\"48\"");

        List<?> fixes = (List<?>) game.run("check", game.path("maps/trap.tmx"), "--suggest", "--json")
                .answer()
                .get("fixes");
        Map<?, ?> fix = (Map<?, ?>) fixes.get(0);
        String words = (String) fix.get("text");
        assertThat(List.of(manual, game.read("junit.xml"), game.read("report.html")))
                .allMatch(text -> text.contains(words));

        List<?> at = (List<?>) fix.get("at");
        String object = "<object id='99' type='%s' x='%d' y='%d' width='16' height='16'/>"
                .formatted(fix.get("tile"), 16 * (int) at.get(1), 16 * (int) at.get(0));
        Run green = game.edit("maps/trap.tmx", "</objectgroup>", object + "</objectgroup>")
                .run(check);
        assertThat(green.exitCode()).isZero();
        assertThat(manual).contains(green.err().strip());
        assertThat(game.read("junit.xml")).contains("tests=\"3\" failures=\"0\" errors=\"0\"");
        assertThat(game.read("report.html")).contains("3 levels passed");
    }
}

package dev.gridsolve.cli.review;

import static dev.gridsolve.cli.project.Workspace.CUT_OFF;
import static dev.gridsolve.cli.project.Workspace.SOFT_LOCK;
import static dev.gridsolve.cli.project.Workspace.SOUND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gridsolve.cli.Cli;
import dev.gridsolve.cli.Run;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.project.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReportsTest {
    private static final String MARKUP = "<b>&\"']]></testcase>{0}[a](b) 100%0A,::\n::warning::x\u0001\uFFFF\uD800";

    private final Workspace game;

    ReportsTest(@TempDir Path folder) {
        game = new Workspace(folder);
    }

    private Run report(String command) {
        return game.run(
                command,
                "--report",
                game.path("r.xml"),
                "--report",
                game.path("r.sarif"),
                "--report",
                game.path("r.html"));
    }

    private String junit(String path) throws Exception {
        Document document =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(new File(game.path("r.xml")));
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document);
    }

    /** The results, once the file has been held against the schema. */
    private JsonNode sarif() throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Resources.toString(Resources.getResource("schema/sarif-schema-2.1.0.json"), UTF_8));
        String log = game.read("r.sarif");
        assertThat(schema.validate(log, InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(log.replace("\"driver\"", "\"rider\""), InputFormat.JSON))
                .isNotEmpty();
        return JsonMapper.shared().readTree(log).at("/runs/0/results");
    }

    private static String place(JsonNode result) {
        JsonNode location = result.at("/locations/0/physicalLocation");
        return String.join(
                " ",
                result.get("level").asString(),
                result.get("ruleId").asString(),
                location.at("/artifactLocation/uri").asString(),
                location.at("/region/startLine") + ":" + location.at("/region/startColumn"));
    }

    private Run onActions(String checkout, String... args) {
        return Run.in(
                new Environment(game.root(), Map.of("GITHUB_ACTIONS", "true", "GITHUB_WORKSPACE", checkout)), args);
    }

    @Test
    void eachFormatHasEveryFailureWithItsPlace() throws Exception {
        game.withProject("fail-on = 'unreachable'", "[level.'maps/f.txt']", "expect = 'soft-lock'")
                .with("maps/a.txt", SOUND)
                .with("maps/b c#.txt", "; a comment\n" + SOFT_LOCK)
                .with("maps/c.txt", CUT_OFF)
                .with("maps/d.txt", "@.#*\n")
                .with("maps/e.txt", "door-cost: x\n@*\n")
                .with("maps/f.txt", SOFT_LOCK);

        assertThat(report("check").exitCode()).isEqualTo(2);
        assertThat(sarif().valueStream().map(ReportsTest::place))
                .containsExactly(
                        "error soft-lock maps/b%20c%23.txt 2:2",
                        "error unreachable maps/c.txt 1:1",
                        "error unsolvable maps/d.txt 1:4",
                        "error invalid maps/e.txt 1:1");
        assertThat(junit("concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@errors)"))
                .isEqualTo("631");
        assertThat(junit("concat(count(/testsuites/testsuite/testcase), count(//failure), count(//error))"))
                .isEqualTo("631");
        assertThat(junit("//testcase[@name='maps/b c#.txt']/failure/@message"))
                .startsWith("maps/b c#.txt:2:2: soft-lock: the only");
        assertThat(game.read("r.html"))
                .containsSubsequence(
                        "4 of 6 levels failed",
                        "maps/b c#.txt:2:2",
                        "<img",
                        "<iframe",
                        "maps/e.txt",
                        "Passed",
                        "maps/a.txt");

        assertThat(report("solve").exitCode()).isEqualTo(2);
        assertThat(sarif().valueStream().map(ReportsTest::place))
                .containsExactly("error unsolvable maps/d.txt 1:1", "error invalid maps/e.txt 1:1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            lock.txt    | .+@!+*                                             | 1 | 2
            one-way.txt | $.@a..→.A*                                         | 1 | 7
            lines.jsonl | ~{"id":"x","level":"#\\n.+@!+*"}                   | 2 | 1
            rooms.dot   | digraph { graph [start=a, exit=b]~ a -> b~ a -> c } | 3 | 7
            """)
    void theMistakeIsWhereItIsWritten(String file, String text, int line, int column) {
        Run run = game.withProject()
                .with("maps/" + file, text.replace('~', '\n').replace("#\\n", "######\\n"))
                .run("check", "--json");

        assertThat(run.answer().get("mistake"))
                .asInstanceOf(InstanceOfAssertFactories.MAP)
                .containsAllEntriesOf(Map.of("file", "maps/" + file, "line", line, "column", column));
    }

    @Test
    void anEmptyCellOfAMapHasAPlaceToo() {
        game.with("pit.tmx", """
                <map orientation="orthogonal" width="4" height="4" tilewidth="1" tileheight="1">
                <tileset firstgid="1" name="t"><tile id="0" type="wall"/><tile id="1" type="start"/><tile id="2" type="exit"/></tileset>
                <layer name="Stage" width="4" height="4"><data encoding="csv">
                3,0,2,0,
                1,1,1,0,
                1,1,1,0,
                1,1,1,1
                </data></layer></map>
                """);
        Run run = game.run("snowbros", "check", game.path("pit.tmx"), "--jump", "1", "--json");

        assertThat(run.answer())
                .containsEntry("mistake", Map.of("at", List.of(2, 3), "file", "pit.tmx", "line", 6, "column", 7));
    }

    @Test
    void levelNamesStayText() throws Exception {
        String line = new JsonLine().put("id", MARKUP).put("level", SOFT_LOCK).toString();
        game.withProject()
                .with(
                        "maps/a,b%.jsonl",
                        line
                                + new JsonLine()
                                        .put("id", "::stop-commands::x ##[error]y")
                                        .put("level", SOUND));
        report("check");
        String shown = "<b>&\"']]></testcase>{0}[a](b) 100%0A,::\\u000a::warning::x\\u0001";

        assertThat(junit("//testcase/@name")).startsWith(shown);
        assertThat(junit("//failure")).contains(shown);
        assertThat(sarif().at("/0/locations/0/logicalLocations/0/name").asString())
                .startsWith(shown);
        assertThat(sarif().at("/0/message/text").asString()).contains("{{0}}\\[a\\](b)");
        assertThat(game.read("r.html")).contains("&lt;b&gt;&amp;&quot;").doesNotContain("<b>", "</testcase>");

        Run run = onActions("", "check");
        assertThat((run.out() + run.err())
                        .lines()
                        .filter(text -> text.strip().startsWith("::") || text.contains("##[")))
                .singleElement()
                .asString()
                .startsWith(
                        "::error file=maps/a%2Cb%25.jsonl,line=1,col=1,title=soft-lock::" + shown.replace("%", "%25"));
        assertThat(onActions("", "check", "--json").answers())
                .extracting(answer -> answer.get("level"))
                .containsExactly(MARKUP, "::stop-commands::x ##[error]y");
    }

    @Test
    void annotationsLeaveJsonAloneAndStartFromTheCheckout() {
        game.withProject().with("maps/a.txt", SOFT_LOCK);
        Run run = onActions(game.root().getParent().toString(), "check", "--json");

        assertThat(run.answer()).containsEntry("verdict", "soft-lock");
        assertThat(run.err()).startsWith("::error file=" + game.root().getFileName() + "/maps/a.txt,line=1,col=2,");
        assertThat(game.run("check").err()).isEmpty();
    }

    @Test
    void aReportAmongTheLevelsIsNoLevelAndReplacesNone() {
        game.with("a.txt", SOUND).with("b.xml", SOUND);
        for (int i = 0; i < 2; i++) {
            Run run = game.run(
                    "tomb", "check", game.path(""), "--report", game.path("r.xml"), "--report", game.path("r.sarif"));
            assertThat(run.err()).isEqualTo("2 levels: 2 sound\n");
        }

        assertThat(game.run("tomb", "check", game.path(""), "--report", game.path("b.xml"))
                        .err())
                .contains("it is an input");
        game.with("c.html", SOUND);
        assertThat(game.run("tomb", "check", game.path("c.html"), "--report", game.path("c.html"))
                        .err())
                .contains("it is an input");
        assertThat(game.run("tomb", "check", game.path(""), "--report", game.path("r.txt"))
                        .err())
                .contains("must end with .xml, .sarif or .html");
    }

    @Test
    void anInterruptedRunIsNoPass() throws Exception {
        game.with("a.txt", SOUND);
        Interruption interruption = new Interruption();
        interruption.request();
        Terminal terminal = Terminal.piped(InputStream.nullInputStream(), new StringWriter(), new StringWriter());
        new Cli(terminal, interruption, Environment.PLAIN)
                .run(
                        "tomb",
                        "check",
                        game.path("a.txt"),
                        "--report",
                        game.path("r.xml"),
                        "--report",
                        game.path("r.sarif"));

        assertThat(junit("//error/@message")).contains("interrupted");
        assertThat(sarif()).hasSize(1);
    }
}

package dev.gridsolve.cli.render.file;

import static dev.gridsolve.cli.render.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.project.Workspace;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.Stories;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.scene.BoardLayout;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Drives the page in headless Chromium. {@code chromium} and {@code chromedriver} must be on the path. */
@Tag("display")
class BrowserTest {
    private static final String SOLVED = "Tick 5 of 5 · cost 5 · Solved";

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--window-size=1000,900",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void restoreScreen() {
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    @Test
    void onAPhoneTheScrubBarCanBeDraggedAndNamesCanBeRead() throws IOException {
        usePhone();
        String row = ".".repeat(38);
        open(Stories.played("tomb", "@" + row + ">\n---\n*" + row + "<\n", "R".repeat(39) + ">" + "L".repeat(39)));
        int width = element("scrub").getSize().getWidth();
        new Actions(browser)
                .moveToElement(element("scrub"), 8 - width / 2, 0)
                .clickAndHold()
                .moveByOffset(width / 2 - 8, 0)
                .release()
                .perform();

        assertThat(width).isGreaterThan(300);
        assertThat(element("zoom").getRect().getY())
                .isEqualTo(element("play").getRect().getY());
        assertThat(element("events").getText()).contains("tick 79, floor 1, at 0,0: exit");
        assertThat(status()).matches("Tick (39|40) of 79 .*");
        assertThat(browser.findElements(By.cssSelector("#names span")))
                .hasSize(2)
                .allSatisfy(name -> assertThat(name.getCssValue("font-size")).isEqualTo("12px"));
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(360L);
        press(Keys.END);
        assertThat(element("play").getText()).isEqualTo("Replay");
        assertThat(browser.executeScript("""
                const words = document.createRange();
                words.selectNodeContents(document.getElementById('play'));
                return words.getClientRects().length""")).isEqualTo(1L);
    }

    @Test
    void onAPhoneAChartKeepsItsLettering() throws IOException {
        usePhone();
        Chart chart = new Chart("title", List.of(), List.of());
        browser.get(Files.write(folder.resolve("chart.html"), PictureFormat.HTML.render(chart))
                .toUri()
                .toString());

        assertThat(browser.findElements(By.tagName("text")))
                .isNotEmpty()
                .allSatisfy(text -> assertThat(text.getSize().getHeight()).isGreaterThanOrEqualTo(12));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLatestStepIsInSightOfTheBoard(boolean phone) throws IOException {
        if (phone) {
            usePhone();
        }
        open(Stories.played("tomb", "@\n" + "$\n".repeat(60), "D".repeat(60)));
        press(Keys.END);
        Rectangle step =
                browser.findElement(By.cssSelector("#events li:last-child")).getRect();

        assertThat(step.getY() + step.getHeight())
                .isBetween(0, ((Long) browser.executeScript("return innerHeight")).intValue());
    }

    @Test
    void aStepTellsTickAndPlayerAndLandsAsItsBallSetsOff() throws IOException {
        open(Stories.twoKicks());
        List<WebElement> steps = browser.findElements(By.cssSelector("#events button"));
        steps.get(0).click();

        assertThat(steps.get(1).getText()).startsWith("2. tick 2, player 2, at 1,8: kick");
        assertThat(status()).contains("sweeps");
        assertThat(places())
                .as("the ball, and the enemy that it has yet to hit")
                .contains("120,72", "216,72");
    }

    @Test
    void spacePressesTheButtonThatHasTheFocus() throws IOException {
        open(Stories.corridor());
        element("forward").sendKeys(Keys.SPACE);

        assertThat(status()).isEqualTo("Tick 1 of 5 · cost 1");
        assertThat(element("play").getText()).isEqualTo("Play");
    }

    @Test
    void aLevelWithNoMovesToShowIsNotCalledUnsolved() throws IOException {
        open(Stories.played("tomb", Stories.CORRIDOR, ""));

        assertThat(status()).endsWith("No moves to show");
        assertThat(element("play").isEnabled()).isFalse();
    }

    @Test
    void zoomedInItFollowsWhomOneChooses() throws IOException {
        open(Stories.played("tomb", "@a" + ".".repeat(196) + "b@", "R2L"));
        press("z");
        element("follow").findElement(By.cssSelector("[value='2']")).click();
        assertThat(Double.parseDouble(element("view").getDomProperty("scrollLeft")))
                .isGreaterThan(4000);

        element("follow").findElement(By.cssSelector("[value='1']")).click();
        element("forward").click();
        element("forward").click();
        assertThat(element("view").getDomProperty("scrollLeft")).isEqualTo("0");
    }

    @Test
    void playsToTheSolvedState() throws IOException {
        open(Stories.corridor());
        element("play").click();

        eventually(() -> assertThat(status()).isEqualTo(SOLVED));
        assertThat(element("play").getText()).isEqualTo("Replay");
        assertThat(places()).as("the player on the exit, and no key").containsExactly("312,72");
        assertThat(browser.findElements(By.cssSelector("#route [points*=' ']"))).hasSize(5);
    }

    @Test
    void stepsByMouseAndKeyboard() throws IOException {
        open(Stories.corridor());
        element("forward").click();
        press(Keys.ARROW_RIGHT);
        assertThat(status()).isEqualTo("Tick 2 of 5 · cost 2 · key a");

        element("back").click();
        assertThat(places()).as("the key is back").containsExactlyInAnyOrder("120,72", "168,72");
        press(Keys.END);
        assertThat(status()).isEqualTo(SOLVED);
        press(Keys.HOME);
        press(Keys.ARROW_LEFT);
        assertThat(status()).isEqualTo("Tick 0 of 5 · cost 0");
        browser.findElements(By.cssSelector("#events button")).get(1).click();
        assertThat(status()).isEqualTo("Tick 4 of 5 · cost 4 · door A");
    }

    @Test
    void spacePlaysAndPausesAndTheSpeedChanges() throws IOException {
        open(Stories.played("tomb", Stories.CORRIDOR, "RL".repeat(300)));
        press("-");
        assertThat(element("speed").getDomProperty("value")).isEqualTo("0.5");

        press(Keys.SPACE);
        eventually(() -> assertThat(status()).doesNotStartWith("Tick 0 "));
        assertThat(element("play").getText()).isEqualTo("Pause");
        press(Keys.SPACE);
        assertThat(element("play").getText()).isEqualTo("Play");
    }

    @Test
    void scrubbingALongGameShowsWhatTheGameShows() throws IOException {
        Story story = Stories.snake(30);
        Playhead playhead = new Playhead(Film.of(new Playthrough(story), Sampling.INTERACTIVE));
        BoardLayout layout = BoardLayout.of(story.backdrop());
        open(story);

        for (int pixelsFromMiddle : new int[] {70, -50}) {
            new Actions(browser)
                    .dragAndDropBy(element("scrub"), pixelsFromMiddle, 0)
                    .perform();
            playhead.seek(Integer.parseInt(element("scrub").getDomProperty("value")));

            assertThat(playhead.number()).isBetween(1000, story.moves().length() - 1000);
            assertThat(status()).isEqualTo(playhead.film().status(playhead.number()));
            assertThat(places())
                    .containsExactlyInAnyOrderElementsOf(playhead.standing().stream()
                            .map(figure -> (int) layout.x(figure.at()) + "," + (int) layout.y(figure.at()))
                            .toList());
        }
        press(Keys.END);
        assertThat(status()).endsWith("Solved");
        assertThat(places()).hasSize(900).doesNotHaveDuplicates();
    }

    @Test
    void zoomedInItFollowsThePlayer() throws IOException {
        open(Stories.played("tomb", "@" + ".".repeat(198) + "*", "R".repeat(199)));
        press("z");
        WebElement view = element("view");
        assertThat(view.getDomProperty("scrollLeft")).isEqualTo("0");

        press(Keys.END);
        int playerX =
                browser.findElement(By.cssSelector("#pieces use")).getRect().getX();
        assertThat(element("board").getSize().getWidth()).isGreaterThan(4000);
        assertThat(playerX - view.getRect().getX()).isBetween(0, view.getSize().getWidth());
    }

    @Test
    void usersTextIsShownAsItWasWritten() throws IOException {
        open(Stories.titled(Stories.corridor(), Stories.MARKUP));

        assertThat(browser.getTitle()).isEqualTo(Terminal.printable(Stories.MARKUP));
        assertThat(browser.findElements(By.tagName("script"))).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 1000})
    void aReportShowsItsFailuresFirstAndReplaysThem(int width) {
        if (width == 360) {
            usePhone();
        }
        Workspace game = new Workspace(folder)
                .withProject()
                .with("maps/a.txt", Workspace.SOUND)
                .with(
                        "maps/b.jsonl",
                        new JsonLine()
                                .put("id", Stories.MARKUP)
                                .put("level", ".".repeat(60) + Workspace.SOFT_LOCK)
                                .toString());
        game.run("check", "--report", game.path("report.html"));
        browser.get(folder.resolve("report.html").toUri().toString());

        assertThat(browser.findElements(By.className("name")))
                .extracting(name -> name.getDomProperty("textContent"))
                .containsExactly(Terminal.printable(Stories.MARKUP), "maps/a.txt");
        assertThat(browser.findElements(By.tagName("script"))).hasSize(1);
        WebElement picture = browser.findElement(By.tagName("img"));
        assertThat(picture.getDomProperty("naturalWidth")).isNotEqualTo("0");
        assertThat(picture.getSize().getWidth()).isBetween(width * 3 / 4, width);

        browser.findElement(By.cssSelector(".replay summary")).click();
        eventually(() -> assertThat(browser.findElements(By.tagName("iframe"))).hasSize(1));
        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(width);
        browser.switchTo().frame(browser.findElement(By.tagName("iframe")));
        eventually(() -> assertThat(browser.findElements(By.id("status")))
                .anyMatch(line -> line.getText().startsWith("Tick 0 ")));
        element("scrub").sendKeys(Keys.END);
        assertThat(status()).endsWith("Stranded");
    }

    private static void usePhone() {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));
    }

    private void open(Story story) throws IOException {
        Path page = Files.write(folder.resolve("replay.html"), PictureFormat.HTML.render(story));
        browser.get(page.toUri().toString());
        eventually(() -> assertThat(status()).startsWith("Tick 0 "));
    }

    private static WebElement element(String id) {
        return browser.findElement(By.id(id));
    }

    private static String status() {
        return element("status").getText();
    }

    private static void press(CharSequence key) {
        new Actions(browser).sendKeys(key).perform();
    }

    /** Where the figures are drawn, in whole pixels. */
    private static List<String> places() {
        Object places = browser.executeScript("""
                return [...document.querySelectorAll('#pieces use')]
                    .map((use) => `${use.x.baseVal.value | 0},${use.y.baseVal.value | 0}`)""");
        return ((List<?>) places).stream().map(String::valueOf).toList();
    }

    private static File onPath(String program) {
        return Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .map(directory -> new File(directory, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the path"));
    }
}

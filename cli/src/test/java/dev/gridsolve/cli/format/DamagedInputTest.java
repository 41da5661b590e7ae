package dev.gridsolve.cli.format;

import static dev.gridsolve.cli.format.Maps.TILESET;
import static dev.gridsolve.cli.format.Maps.json;
import static dev.gridsolve.cli.format.Maps.layer;
import static dev.gridsolve.cli.format.Maps.objects;
import static dev.gridsolve.cli.format.Maps.pack;
import static dev.gridsolve.cli.format.Maps.packedLayer;
import static dev.gridsolve.cli.format.Maps.tmj;
import static dev.gridsolve.cli.format.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.level.LevelException;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever has happened to a file, each reader gives a level or an error that says where. */
class DamagedInputTest {
    private static final String OBJECTS = objects("walls", """
            <object id="1" gid="2" x="0" y="10" width="10" height="10" rotation="0"/>
            <object x="5" y="5"><polygon points="0,0 9,0 9,9"/></object>
            <object name="patrol" x="5" y="5"><polyline points="0,0 10,0"/></object>""")
            + objects(
                    "",
                    Maps.object(0, "id='7' type='Lever'", "opens->8")
                            + Maps.object(1, "id='8' type='Door'", "cost=2", "needs=3 gem"));

    private static final List<String> SAMPLES = List.of(
            tmx(3, 1, TILESET + layer("L", "0,1,3") + OBJECTS),
            tmx(3, 1, TILESET + packedLayer("zlib", pack("zlib", 2, 1, 3)))
                    .replace("<map ", "<!DOCTYPE map SYSTEM 'm'><map "),
            tmx(3, 1, TILESET + packedLayer("zstd", pack("zstd", 2, 1, 3))),
            tmx(
                            3,
                            1,
                            TILESET
                                    + "<layer><data encoding='csv'><chunk x='-1' y='0' width='2' height='1'>2,3</chunk></data></layer>"
                                    + OBJECTS)
                    .replace("<map ", "<map infinite='1' "),
            tmj(
                    2,
                    1,
                    "{'type': 'group', 'offsetx': 0, 'layers': [{'type': 'tilelayer', 'data': [2, 3]}]},"
                            + "{'type': 'objectgroup', 'objects': [{'name': 'wall', 'polygon': [{'x': 0, 'y': 0}, {'x': 1, 'y': 1}]}]}"),
            Maps.ldtk("'levels': [{'identifier': 'One', "
                    + Maps.LDTK_LAYERS.replace("Gate", "Lock").replace("2,0,0,0", "0,0,0,0") + "}]"),
            json("{'id': 'a', 'level': '@*'}\n{'id': 2, 'level': ['@.', '.*']}\n"));

    private static final List<String> DAMAGE = List.of(
            "",
            "",
            "0",
            "1",
            "9",
            "-",
            ".5",
            "99999999",
            "e99",
            "\"",
            "'",
            ",",
            ":",
            "[",
            "]",
            "{",
            "}",
            "<",
            ">",
            "/",
            "&",
            "\\",
            "\n",
            " ",
            "\0",
            "é",
            "A",
            "null",
            "[]",
            "{}");

    @Property(seed = "7", tries = 2_000)
    void givesALevelOrALocatedError(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder(SAMPLES.get(random.nextInt(SAMPLES.size())));
        for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            // Damage to a number mostly leaves the syntax whole, and so reaches further.
            for (boolean seeks = random.nextBoolean();
                    seeks && at < text.length() - 1 && !Character.isDigit(text.charAt(at)); ) {
                at++;
            }
            text.replace(
                    at,
                    at + random.nextInt(random.nextInt(8) == 0 ? 60 : 2),
                    DAMAGE.get(random.nextInt(DAMAGE.size())));
        }
        Reading.sources(text.toString()).open(List.of("-")).forEachRemaining(level -> {
            try {
                assertThat(level.load().read(Reading.TOMB, List.of()).hasGrid()).isTrue();
            } catch (LevelException e) {
                assertThat(e.getMessage())
                        .as(text.toString())
                        .startsWith("line ")
                        .doesNotContain("\n");
            } catch (RuntimeException e) {
                throw new AssertionError(text.toString(), e);
            }
        });
    }
}

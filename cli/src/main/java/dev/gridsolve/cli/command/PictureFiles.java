package dev.gridsolve.cli.command;

import java.nio.file.Path;

/** Where {@code --render} goes: the file named, or for many levels {@code out-1.png}, {@code out-2.png} and so on. */
record PictureFiles(Path named, boolean numbered) {
    Path forLevel(long number) {
        if (!numbered) {
            return named;
        }
        String name = String.valueOf(named.getFileName());
        int dot = name.lastIndexOf('.');
        return named.resolveSibling(name.substring(0, dot) + "-" + number + name.substring(dot));
    }
}

package org.example.user;

import dev.gridsolve.spi.Answer;
import dev.gridsolve.tomb.Tomb;

/** A program whose only dependency is solver-tomb. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Answer.Win win = Tomb.read("@.a.A*").solve().orElseThrow();
        System.out.println(win.cost() + " " + win.moves());
    }
}

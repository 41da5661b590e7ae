package dev.gridsolve.cli.plugin;

import com.google.common.reflect.AbstractInvocationHandler;
import com.google.common.reflect.Reflection;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Play;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stands between the host and a stranger's game, so that a fault is told by the plugin's own class and line. */
public final class PluginGuard extends AbstractInvocationHandler {
    private final Object target;

    private PluginGuard(Object target) {
        this.target = target;
    }

    static Game<?> around(Game<?> game) {
        return Reflection.newProxy(Game.class, new PluginGuard(game));
    }

    /** A failure in one line, with the innermost place in a plugin jar that it came through. */
    public static String describe(Throwable failure) {
        Optional<StackTraceElement> inPlugin = Arrays.stream(failure.getStackTrace())
                .filter(frame -> String.valueOf(frame.getClassLoaderName()).endsWith(".jar"))
                .findFirst();
        return failure
                + inPlugin.map(frame -> ", in " + frame.getClassName() + "." + frame.getMethodName() + " ("
                                + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                        .orElse("");
    }

    @Override
    protected Object handleInvocation(Object proxy, Method method, @Nullable Object[] arguments) throws Throwable {
        Object result;
        try {
            result = method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
        if (result == null) {
            throw breach(target, method.getName() + " returned null");
        }
        if (!(result instanceof Play play)) {
            return result;
        }
        if (play.players() < 0 || play.players() > Blueprint.MAX_PLAYERS) {
            throw breach(play, "players returned " + play.players() + "; a game has 0 to " + Blueprint.MAX_PLAYERS);
        }
        return Reflection.newProxy(Play.class, new PluginGuard(play));
    }

    private static IllegalStateException breach(Object culprit, String what) {
        return new IllegalStateException(culprit.getClass().getName() + "." + what);
    }
}

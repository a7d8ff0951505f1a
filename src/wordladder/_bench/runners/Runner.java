package wordladder;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Runs a Java solution, whose classes are in the folder "classes". It is given the user's name. */
public class Runner {
    private static final long STACK_BYTES = 1L << 26;
    private static final int FRAMES_SHOWN = 6;
    private static final BufferedReader ORDERS = new BufferedReader(new InputStreamReader(System.in));
    private static final PrintStream SIGNALS = System.out;

    public static void main(String[] arguments) {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        new Thread(null, () -> serve(arguments[0]), "solution", STACK_BYTES).start();
    }

    private static void serve(String name) {
        try {
            Class<?> solution = loadAfresh();
            List<String> functions = new ArrayList<>(List.of("ladderLength", "findLadders"));
            for (String function : List.copyOf(functions)) {
                if (methodOf(solution, function) == null) functions.remove(function);
            }
            reply("\"functions\": " + json(functions));
            for (String order; (order = ORDERS.readLine()) != null; ) {
                // A class that is loaded again loses its static fields, but also its compiled code.
                if (!order.endsWith(" warm")) solution = loadAfresh();
                answer(solution, methodOf(solution, order.split(" ")[0]));
            }
        } catch (Throwable thrown) {
            reply(faultOf(thrown, name));
        }
    }

    private static Class<?> loadAfresh() throws Exception {
        URL[] folders = {Path.of("classes").toUri().toURL()};
        return Class.forName("Solution", true, new URLClassLoader(folders, null));
    }

    private static Method methodOf(Class<?> solution, String name) {
        for (Method method : solution.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getName().equals(name) && types.length == 3 && types[0] == String.class
                    && types[1] == String.class && types[2].isAssignableFrom(ArrayList.class)) {
                method.setAccessible(true);
                return method;
            }
        }
        return null;
    }

    private static void answer(Class<?> solution, Method method) throws Exception {
        List<String> lines = Files.readAllLines(Path.of("question.txt"));
        List<String> words = new ArrayList<>(lines.subList(2, lines.size()));
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        Object instance = constructor.newInstance();
        reply("");
        ORDERS.readLine();
        long start = System.nanoTime();
        Object got = method.invoke(instance, lines.get(0), lines.get(1), words);
        long time = System.nanoTime() - start;
        reply("\"got\": " + json(got) + ", \"seconds\": " + time + "e-9");
    }

    private static String faultOf(Throwable thrown, String name) {
        Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
        StringBuilder text = new StringBuilder(error.toString());
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isOwn = frame.getModuleName() == null && !frame.getClassName().contains(".");
            if (isOwn && shown++ < FRAMES_SHOWN) {
                text.append("\n  at " + frame.getClassName() + "." + frame.getMethodName());
                text.append("(" + name + ":" + frame.getLineNumber() + ")");
            }
        }
        return "\"error\": " + json(text) + ", \"out_of_memory\": " + (error instanceof OutOfMemoryError);
    }

    private static String json(Object value) {
        if (value == null || value instanceof Integer || value instanceof Long) return "" + value;
        if (value instanceof Iterable) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (Object item : (Iterable<?>) value) items.add(json(item));
            return items.toString();
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : value.toString().toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            quoted.append(isPlain ? "" + letter : String.format("\\u%04x", (int) letter));
        }
        return quoted + "\"";
    }

    private static void reply(String members) {
        try {
            Files.writeString(Path.of("reply.json"), "{" + members + "}");
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
        SIGNALS.println("replied");
        SIGNALS.flush();
    }
}

package tempter;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs many candidates of one draft in one JVM. `driver.rs` describes what it reads and prints. */
public final class Draft {
    /** Which version of each fork runs. 0 is the program's own. */
    public static final int[] ON = new int[1 << 14];

    private static final boolean[] REACHED = new boolean[ON.length];

    /** The time limit of a run, in case it hangs where no fuel is counted. It grows with the fuel. */
    private static final long MIN_MILLIS = 1000;
    private static final long FUEL_PER_MILLI = 10_000;

    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static long fuel = Long.MAX_VALUE;
    private static long work;
    private static volatile boolean hasFailed;

    private Draft() {}

    /** Ends a run. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    /** Loads the program anew, so that its static fields start afresh. */
    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = CLASSES.computeIfAbsent(name, Draft::codeOf);
            if (code.length == 0) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /** A program may search in a thread of its own, to have a larger stack. */
    private static final class Threads extends ThreadGroup {
        Threads() {
            super("candidate");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            hasFailed |= !(thrown instanceof Stop);
        }
    }

    public static boolean tick() {
        if (++work > fuel) {
            exit(1);
        }
        return true;
    }

    public static int enter(int fork) {
        REACHED[fork] = true;
        return ON[fork];
    }

    /** The forks that were reached since the last call, each after a space. */
    private static String takeReached() {
        StringBuilder forks = new StringBuilder();
        for (int fork = 0; fork < REACHED.length; fork++) {
            if (REACHED[fork]) {
                forks.append(' ').append(fork);
            }
        }
        Arrays.fill(REACHED, false);
        return forks.toString();
    }

    /** Replaces `System.exit`. */
    public static void exit(int status) {
        hasFailed |= status != 0;
        throw new Stop();
    }

    /** Makes a statement of an expression. */
    public static void use(Object value) {}

    /** Ends the run where an expression and its edited form first differ, and reports the values. */
    public static <T> T compare(T was, T now, long... values) {
        if (numberOf(was) != numberOf(now)) {
            StringBuilder line = new StringBuilder("\ntempter: " + numberOf(was) + " " + numberOf(now));
            for (long value : values) {
                line.append(' ').append(value);
            }
            System.err.println(line);
            Runtime.getRuntime().halt(1);
        }
        return was;
    }

    private static long numberOf(Object value) {
        if (value instanceof Boolean) {
            return (Boolean) value ? 1 : 0;
        }
        return value instanceof Character ? (Character) value : ((Number) value).longValue();
    }

    /** Empty for a class that is not the program's. */
    private static byte[] codeOf(String name) {
        try {
            boolean isOurs = name.startsWith("tempter.");
            Path file = Paths.get(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
            return isOurs ? new byte[0] : Files.readAllBytes(file);
        } catch (IOException missing) {
            return new byte[0];
        }
    }

    private static void runProgram(String className) {
        try {
            Method main = new Loader().loadClass(className).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            hasFailed |= !(thrown.getCause() instanceof Stop);
        } catch (ReflectiveOperationException | LinkageError broken) {
            hasFailed = true;
        }
    }

    private static byte[] run(Threads threads, String className, byte[] input) throws InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output));
        work = 0;
        hasFailed = false;
        Thread[] running = {new Thread(threads, () -> runProgram(className))};
        running[0].start();
        do {
            running[0].join(MIN_MILLIS + fuel / FUEL_PER_MILLI);
            if (running[0].isAlive()) {
                Runtime.getRuntime().halt(1);
            }
        } while (threads.enumerate(running) > 0);
        return output.toByteArray();
    }

    private static byte[] runOnFiles(Threads threads, String className, byte[] input, String name)
            throws IOException, InterruptedException {
        Path output = Paths.get(name + ".out");
        Files.write(Paths.get(name + ".in"), input);
        Files.write(output, new byte[0]);
        run(threads, className, new byte[0]);
        return Files.readAllBytes(output);
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        byte[] bytes = new byte[(int) in.readLong()];
        in.readFully(bytes);
        return bytes;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        PrintStream out = System.out;
        System.setErr(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
        List<Long> fuels = new ArrayList<>();
        List<Long> outputLimits = new ArrayList<>();
        List<byte[]> inputs = new ArrayList<>();
        for (long left = in.readLong(); left > 0; left--) {
            fuels.add(in.readLong());
            outputLimits.add(in.readLong());
            inputs.add(readBytes(in));
        }
        String fileName = System.getenv("TEMPTER_FILE_IO");
        boolean isTraced = System.getenv("TEMPTER_TRACE") != null;
        Threads threads = new Threads();
        for (long left = in.readLong(); left > 0; left--) {
            String[] switches = new String(readBytes(in), StandardCharsets.UTF_8).split(" ");
            Arrays.fill(ON, 0);
            for (int index = 0; index + 1 < switches.length; index += 2) {
                ON[Integer.parseInt(switches[index])] = Integer.parseInt(switches[index + 1]);
            }
            for (int test = 0; test < inputs.size(); test++) {
                fuel = fuels.get(test);
                byte[] output = fileName == null
                        ? run(threads, args[0], inputs.get(test))
                        : runOnFiles(threads, args[0], inputs.get(test), fileName);
                int kept = hasFailed ? 0 : (int) Math.min(output.length, outputLimits.get(test));
                out.print((hasFailed ? 0 : 1) + " " + work + " " + kept + (isTraced ? takeReached() : "") + "\n");
                out.write(output, 0, kept);
                out.flush();
            }
        }
    }
}

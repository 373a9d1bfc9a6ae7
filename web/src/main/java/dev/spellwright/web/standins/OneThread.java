package dev.spellwright.web.standins;

/**
 * A script has one thread, so a simulation starts no others and its caller runs every trial. TeaVM could imitate
 * threads, but only by making every method that might wait resumable, and JavaScript cannot call those.
 */
public final class OneThread {
    private OneThread() {}

    /** One, whatever the machine has. */
    public static int availableProcessors(Runtime runtime) {
        return 1;
    }

    /** Leaves the thread's share of the work to the caller. */
    public static void start(Thread thread) {}

    /** Never, since it was not started. */
    public static boolean isAlive(Thread thread) {
        return false;
    }

    /** Has nothing to wait for. */
    public static void join(Thread thread) {}
}

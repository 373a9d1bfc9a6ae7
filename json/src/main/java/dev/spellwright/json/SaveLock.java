package dev.spellwright.json;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Gives threads and processes their turns at one save. The system frees the lock of a process that dies. The lock is on
 * a file of its own, since the save is swapped for another, and its holder deletes that file when done.
 */
final class SaveLock {
    private static final int PATIENCE_SECONDS = 30;
    private static final int PAUSE_MILLIS = 5;
    /** Past the mark, because on Windows nobody else may read a locked byte. */
    private static final long LOCKED_BYTE = 1024;

    interface Work {
        boolean run() throws IOException;
    }

    private final Path file;
    // Closing any handle on a file frees a POSIX lock on it, so both stay open to the end.
    private @Nullable FileChannel locked;
    private @Nullable InputStream named;
    private boolean held;

    private SaveLock(Path file) {
        this.file = file;
    }

    static boolean holding(Path file, Work work) throws IOException {
        // A file lock belongs to the whole process. The interned name is one monitor even across class loaders.
        synchronized (file.toString().intern()) {
            for (int waited = 0; waited < PATIENCE_SECONDS * 1000; waited += PAUSE_MILLIS) {
                SaveLock lock = new SaveLock(file);
                try {
                    if (lock.tryTake()) {
                        return work.run();
                    }
                } finally {
                    lock.release();
                }
                pause();
            }
        }
        throw new FileSystemException(
                file.toString(), null, "another program has held " + file + " for " + PATIENCE_SECONDS + " seconds");
    }

    private boolean tryTake() throws IOException {
        try {
            open();
            held = requireNonNull(locked).tryLock(LOCKED_BYTE, 1, false) != null && isStillNamed();
            return held;
        } catch (NoSuchFileException | AccessDeniedException e) {
            // In a folder that we may write to, these mean that someone else is just making or deleting the file.
            if (!Files.isWritable(requireNonNull(file.getParent()))) {
                throw e;
            }
            return false;
        }
    }

    private void open() throws IOException {
        try {
            FileAccess.createShared(file);
        } catch (FileAlreadyExistsException inUse) {
            // Or left by a save that was killed. The lock tells which.
        }
        locked = FileChannel.open(file, WRITE, NOFOLLOW_LINKS);
    }

    /** The last holder may have deleted the file since we opened it, so leave a mark and look for it under the name. */
    private boolean isStillNamed() throws IOException {
        byte[] mark = UUID.randomUUID().toString().getBytes(US_ASCII);
        requireNonNull(locked).write(ByteBuffer.wrap(mark), 0);
        named = Files.newInputStream(file);
        return Arrays.equals(mark, named.readNBytes(mark.length));
    }

    @SuppressWarnings({"try", "UnusedVariable"}) // The handles are named only to be closed.
    private void release() {
        try (FileChannel first = locked;
                InputStream second = named) {
            if (held) {
                Files.delete(file);
            }
        } catch (IOException harmless) {
            // The next save takes the file over, and this one must not seem to have failed.
        }
    }

    private static void pause() throws InterruptedIOException {
        try {
            Thread.sleep(PAUSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for another save");
        }
    }
}

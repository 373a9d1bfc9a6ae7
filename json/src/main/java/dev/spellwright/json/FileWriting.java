package dev.spellwright.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Predicate;

/** Replaces a file in one step, one writer at a time. It throws only while the earlier file is still in place. */
final class FileWriting {
    private FileWriting() {}

    /** Whether the file was replaced. No other save comes between the test and the swap. */
    @CanIgnoreReturnValue
    static boolean replaceIf(Path file, Predicate<Path> test, String text) throws IOException {
        Path target = targetOf(file);
        return SaveLock.holding(beside(target, ".lock"), () -> {
            boolean allowed = test.test(target);
            if (allowed) {
                replace(target, text);
            }
            return allowed;
        });
    }

    /** The file itself, behind any links, whether or not it exists yet. */
    private static Path targetOf(Path file) throws IOException {
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                throw new FileSystemException(file.toString(), null, "not a regular file");
            }
            return file.toRealPath();
        } catch (NoSuchFileException notYet) {
            Path path = file.toAbsolutePath();
            return Files.isSymbolicLink(path)
                    ? targetOf(path.resolveSibling(Files.readSymbolicLink(path)))
                    : requireNonNull(path.getParent()).toRealPath().resolve(path.getFileName());
        }
    }

    /**
     * The same name for every save of one file, so that the next save clears up after one that was killed. It is a hash
     * because the file's own name may already be as long as a name can be.
     */
    static Path beside(Path target, String ending) {
        String name = String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT);
        return target.resolveSibling(".spellwright-" + UUID.nameUUIDFromBytes(name.getBytes(UTF_8)) + ending);
    }

    private static void replace(Path target, String text) throws IOException {
        Path draft = beside(target, ".tmp");
        Files.deleteIfExists(draft);
        try {
            if (!Files.exists(target)) {
                FileAccess.createPrivate(draft);
            } else if (Files.isWritable(target)) {
                FileAccess.createLike(target, draft);
            } else {
                throw new AccessDeniedException(target.toString());
            }
            Files.writeString(draft, text, UTF_8, WRITE, TRUNCATE_EXISTING, SYNC, NOFOLLOW_LINKS);
            Files.move(draft, target, ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
        sync(requireNonNull(target.getParent()));
    }

    /** The swap is an entry in the folder, and a power cut could undo it until that is on the disk too. */
    private static void sync(Path folder) {
        try (FileChannel entries = FileChannel.open(folder, READ)) {
            entries.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The save is in place, so to report a failure would have it played twice.
        }
    }
}

package dev.spellwright.json;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the files of a save, each open to the right people. None may exist yet. */
final class FileAccess {
    private FileAccess() {}

    /** For its owner alone. */
    static void createPrivate(Path file) throws IOException {
        if (posix(file) != null) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            return;
        }
        AclFileAttributeView acl = acl(Files.createFile(file));
        if (acl != null) {
            acl.setAcl(List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(acl.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .build()));
        }
    }

    /** For anyone who can reach its folder. */
    static void createShared(Path file) throws IOException {
        PosixFileAttributeView posix = posix(Files.createFile(file));
        if (posix != null) {
            try {
                posix.setPermissions(PosixFilePermissions.fromString("rw-rw-rw-"));
            } catch (FileSystemException unsupported) {
                // Disks such as FAT have one mode for every file.
            }
        }
    }

    /** For those who have the original. */
    static void createLike(Path original, Path file) throws IOException {
        // The only way in Java to carry a POSIX access list over.
        Files.copy(original, file, COPY_ATTRIBUTES);
        PosixFileAttributeView posix = posix(file);
        AclFileAttributeView acl = acl(file);
        if (posix != null) {
            keepGroupAndMode(original, posix);
        } else if (acl != null) {
            acl.setAcl(Files.getFileAttributeView(original, AclFileAttributeView.class)
                    .getAcl());
        }
    }

    /** Only root can give a file to another owner, and a copy that fails to do so sets neither group nor mode. */
    private static void keepGroupAndMode(Path original, PosixFileAttributeView copy) throws IOException {
        PosixFileAttributes wanted = Files.readAttributes(original, PosixFileAttributes.class);
        PosixFileAttributes copied = copy.readAttributes();
        if (!copied.group().equals(wanted.group())) {
            try {
                copy.setGroup(wanted.group());
            } catch (FileSystemException notAMember) {
                String mode = PosixFilePermissions.toString(wanted.permissions());
                boolean groupMatters = !mode.regionMatches(3, mode, 6, 3);
                if (groupMatters) {
                    throw new FileSystemException(
                            original.toString(),
                            null,
                            "it is shared with the group " + wanted.group().getName()
                                    + ", and only a member can keep it so");
                }
            }
        }
        if (!copied.permissions().equals(wanted.permissions())) {
            copy.setPermissions(wanted.permissions());
        }
    }

    private static @Nullable PosixFileAttributeView posix(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class, NOFOLLOW_LINKS);
    }

    private static @Nullable AclFileAttributeView acl(Path file) {
        return Files.getFileAttributeView(file, AclFileAttributeView.class, NOFOLLOW_LINKS);
    }
}

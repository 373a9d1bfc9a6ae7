import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Writes one file to another, gzipped and then in Base64, since a page opened from a file can load only scripts. */
public final class Pack {
    public static void main(String[] args) throws IOException {
        try (OutputStream out =
                new GZIPOutputStream(Base64.getEncoder().wrap(Files.newOutputStream(Path.of(args[1]))))) {
            Files.copy(Path.of(args[0]), out);
        }
    }
}

package platforms;

import com.android.tools.r8.ClassFileResourceProvider;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.ProgramResource;
import com.android.tools.r8.ResourceException;
import java.io.IOException;
import java.util.Set;

/** This JDK's classes, marked as Java 17's. R8 reads only their signatures, but refuses a version that is newer than itself. */
record JdkClasses(ClassFileResourceProvider jdk) implements ClassFileResourceProvider {
    private static final int VERSION_AT = 7;
    private static final byte JAVA_17 = 61;

    JdkClasses() throws IOException {
        this(JdkClassFileProvider.fromSystemJdk());
    }

    @Override
    public Set<String> getClassDescriptors() {
        return jdk.getClassDescriptors();
    }

    @Override
    public ProgramResource getProgramResource(String descriptor) {
        ProgramResource found = jdk.getProgramResource(descriptor);
        if (found == null) {
            return null;
        }
        try {
            byte[] bytes = found.getBytes();
            bytes[VERSION_AT] = JAVA_17;
            return ProgramResource.fromBytes(found.getOrigin(), found.getKind(), bytes, Set.of(descriptor));
        } catch (ResourceException e) {
            throw new IllegalStateException(descriptor, e);
        }
    }
}

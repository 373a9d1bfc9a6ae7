/** The laws that every magic system must obey, with generators and assertions for a system's own tests. */
module dev.spellwright.testkit {
    requires transitive dev.spellwright.core;
    requires transitive net.jqwik.api;
    requires transitive org.assertj.core;
    requires static org.jspecify;
    requires static com.google.errorprone.annotations;

    exports dev.spellwright.testkit;

    opens dev.spellwright.testkit;
}

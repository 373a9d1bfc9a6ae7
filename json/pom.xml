<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.spellwright</groupId>
    <artifactId>spellwright-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>spellwright-json</artifactId>
  <name>Spellwright JSON</name>
  <description>Saved games, journals, messages for clients, and hand-written spells, casters and scenarios.</description>

  <dependencies>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-bluvardy</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-fudge-dice</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-planeswalker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.0.1</version>
    </dependency>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- A build that compiles no tests has no test jars to depend on. -->
    <profile>
      <id>generators</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.spellwright</groupId>
          <artifactId>spellwright-bluvardy</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
          <type>test-jar</type>
        </dependency>
        <dependency>
          <groupId>dev.spellwright</groupId>
          <artifactId>spellwright-fudge-dice</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
          <type>test-jar</type>
        </dependency>
        <dependency>
          <groupId>dev.spellwright</groupId>
          <artifactId>spellwright-planeswalker</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
          <type>test-jar</type>
        </dependency>
      </dependencies>
    </profile>

    <!-- ./mvnw verify -Dquick -DskipTests -pl json -am -Dfuzz=dice; docs/testing.md has the other parsers. -->
    <profile>
      <id>fuzz</id>
      <activation>
        <property>
          <name>fuzz</name>
        </property>
      </activation>
      <properties>
        <fuzz.seconds>180</fuzz.seconds>
        <fuzz.seeds>src/test/resources/saves/1/bluvardy.json,src/test/resources/saves/1/fudge.json,src/test/resources/saves/1/planeswalker.json,src/test/resources/recordings/bluvardy.json,../examples/scenarios/bluvardy.yaml,../examples/scenarios/fudge.yaml,../examples/scenarios/planeswalker.yaml</fuzz.seeds>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>
                    -Xmx128m -Dfuzz=${fuzz} -cp %classpath com.code_intelligence.jazzer.Jazzer
                    --target_class=dev.spellwright.json.Fuzz --instrumentation_includes=dev.spellwright.**
                    --reproducer_path=target -artifact_prefix=target/ -max_total_time=${fuzz.seconds} -timeout=10
                    -dict=src/test/resources/fuzz.dict -seed_inputs=${fuzz.seeds}
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

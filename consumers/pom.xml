<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.spellwright</groupId>
    <artifactId>spellwright-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>spellwright-consumers</artifactId>
  <packaging>pom</packaging>
  <name>Spellwright Consumers</name>
  <description>Builds src/it/consumer, a project outside this one, against the jars just built. Not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <node>false</node>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-bom</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-web</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Also compiles by TeaVM, and runs the script. It needs node on the PATH. -->
    <profile>
      <id>node</id>
      <properties>
        <node>true</node>
      </properties>
    </profile>

    <profile>
      <id>consumer</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <version>3.10.1</version>
            <configuration>
              <skipInstallation>${skipTests}</skipInstallation>
              <skipInvocation>${skipTests}</skipInvocation>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
              <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
              <properties>
                <maven.repo.local.tail>${settings.localRepository}</maven.repo.local.tail>
                <spellwright.root>${project.basedir}/..</spellwright.root>
                <node>${node}</node>
              </properties>
              <goals>
                <goal>verify</goal>
              </goals>
              <streamLogsOnFailures>true</streamLogsOnFailures>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>install</goal>
                  <goal>run</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

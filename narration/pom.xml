<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.spellwright</groupId>
    <artifactId>spellwright-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>spellwright-narration</artifactId>
  <name>Spellwright Narration</name>
  <description>Play in words, for the command line and the web page. Not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-duel</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.spellwright</groupId>
    <artifactId>spellwright-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>spellwright-testkit</artifactId>
  <name>Spellwright Testkit</name>
  <description>The laws that every magic system must obey, with generators and assertions.</description>

  <dependencies>
    <dependency>
      <groupId>dev.spellwright</groupId>
      <artifactId>spellwright-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose JUnit version would be imported along with it. -->
  <groupId>dev.spellwright</groupId>
  <artifactId>spellwright-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>Spellwright BOM</name>
  <description>The version of every Spellwright module, to import at once.</description>
  <inceptionYear>2027</inceptionYear>
  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>
  <developers>
    <developer>
      <name>The Spellwright maintainers</name>
    </developer>
  </developers>

  <dependencyManagement>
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
        <groupId>dev.spellwright</groupId>
        <artifactId>spellwright-json</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.spellwright</groupId>
        <artifactId>spellwright-duel</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.spellwright</groupId>
        <artifactId>spellwright-web</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.spellwright</groupId>
        <artifactId>spellwright-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- So that spotless:apply can be run on the whole build. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>
</project>

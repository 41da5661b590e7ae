<?xml version="1.0" encoding="UTF-8"?>
<!-- Holds an example, named by -Dexample, to this repository's checks, while its own pom stays what a stranger would write. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gridsolve</groupId>
    <artifactId>gridsolve-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>example-checks</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <directory>${project.basedir}/target/${example}</directory>
    <sourceDirectory>${example}/src/main/java</sourceDirectory>
    <testSourceDirectory>${example}/src/test/java</testSourceDirectory>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gridsolve</groupId>
    <artifactId>gridsolve-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>testkit</artifactId>
  <description>The contract that every game passes, as a JUnit 5 base class.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>core-graph</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- The one library that brings more than core-graph: JUnit is part of its API. -->
    <enforcer.skip>true</enforcer.skip>
  </properties>
</project>

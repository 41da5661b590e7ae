<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gridsolve</groupId>
    <artifactId>gridsolve-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>solver-snake</artifactId>
  <description>Snake: fill the board, never die, in the fewest moves.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>core-graph</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

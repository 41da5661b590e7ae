<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gridsolve</groupId>
    <artifactId>gridsolve-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>gridsolve timed beside its peers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>core-graph</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>solver-tomb</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>solver-snowbros</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>solver-snake</artifactId>
    </dependency>
    <!-- For its reader of Graphviz files. -->
    <dependency>
      <groupId>dev.gridsolve</groupId>
      <artifactId>cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
      <version>1.8.2</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.1</version>
    </dependency>
    <dependency>
      <groupId>com.google.ortools</groupId>
      <artifactId>ortools-java</artifactId>
      <version>${ortools.version}</version>
      <!-- Over 100 MB of native code, which only the peers profile needs. -->
      <exclusions>
        <exclusion>
          <groupId>com.google.ortools</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <ortools.version>9.15.6755</ortools.version>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- What ./run builds with: every peer, and a class path to start them from. -->
    <profile>
      <id>peers</id>
      <dependencies>
        <dependency>
          <groupId>com.google.ortools</groupId>
          <artifactId>ortools-java</artifactId>
          <version>${ortools.version}</version>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputFile>${project.build.directory}/classpath</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

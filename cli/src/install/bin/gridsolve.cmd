@echo off
rem Starts gridsolve. JAVA_HOME chooses the Java, and JAVA_OPTS adds options such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -Xlog:disable -Xlog:all=warning:stderr -XX:+UseParallelGC "-Dgridsolve.plugins=%~dp0..\plugins" %JAVA_OPTS% -jar "%~dp0..\lib\gridsolve.jar" %*
exit /b %ERRORLEVEL%

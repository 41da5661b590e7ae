@echo off
rem Starts gridsolve. JAVA_HOME chooses the Java, and JAVA_OPTS adds options such as -Xmx8g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem Java refuses to start with two collectors.
set "COLLECTOR=-XX:+UseParallelGC"
set | findstr /r /i /c:"^[A-Z_]*JAVA[A-Z_]*OPT[A-Z]*=.*-XX:+Use[A-Z0-9]*GC" >nul && set "COLLECTOR="
"%JAVA%" -Xlog:disable -Xlog:all=warning:stderr %COLLECTOR% -Dsun.misc.unsafe.memory.access=allow "-Dgridsolve.plugins=%~dp0..\plugins" %JAVA_OPTS% -jar "%~dp0..\lib\gridsolve.jar" %*
exit /b %ERRORLEVEL%

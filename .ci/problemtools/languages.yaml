# Java as the home judge has it. The default asks for a JDK newer than Debian 12's.
java:
    compile: 'javac --release 7 -encoding UTF-8 -sourcepath {path} -d {path} {files}'

<?xml version="1.0" encoding="UTF-8"?>
<!-- Puts the page together in ${page}, from its sources, the example duels and the ${compiled} library. -->
<project default="page">
  <target name="page">
    <loadfile property="bluvardy.yaml" srcFile="../examples/duels/bluvardy.yaml" encoding="UTF-8"/>
    <loadfile property="bluvardy.csv" srcFile="../examples/duels/bluvardy.csv" encoding="UTF-8"/>
    <loadfile property="fudge.yaml" srcFile="../examples/duels/fudge.yaml" encoding="UTF-8"/>
    <loadfile property="fudge.csv" srcFile="../examples/duels/fudge.csv" encoding="UTF-8"/>
    <loadfile property="planeswalker.yaml" srcFile="../examples/duels/planeswalker.yaml" encoding="UTF-8"/>
    <loadfile property="planeswalker.csv" srcFile="../examples/duels/planeswalker.csv" encoding="UTF-8"/>

    <delete dir="${page}"/>
    <copy todir="${page}">
      <fileset dir="src/main/page" excludes="index.html"/>
    </copy>
    <copy file="src/main/page/index.html" todir="${page}" encoding="UTF-8">
      <filterchain>
        <expandproperties/>
      </filterchain>
    </copy>
    <concat destfile="${page}/NOTICE.txt" encoding="UTF-8" outputencoding="UTF-8">
      <filelist dir=".." files="LICENSE,NOTICE,playground/NOTICE"/>
    </concat>
    <java sourcefile="src/main/worker/Pack.java" fork="true" failonerror="true">
      <arg file="${compiled}/classes.wasm"/>
      <arg file="${compiled}/packed.txt"/>
    </java>
    <!-- As a function, from whose text library.js makes workers. -->
    <concat destfile="${page}/worker.js" encoding="UTF-8" outputencoding="UTF-8">
      <string value="function spellwrightWorker() {&#10;const packedLibrary = '"/>
      <file file="${compiled}/packed.txt"/>
      <string value="';&#10;"/>
      <fileset dir="${compiled}" includes="*runtime*.js"/>
      <string value=";&#10;"/>
      <file file="src/main/worker/start.js"/>
      <string value="}&#10;"/>
    </concat>
  </target>
</project>

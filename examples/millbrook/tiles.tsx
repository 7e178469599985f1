<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="12" columns="4">
 <image source="tiles.png" width="64" height="48"/>
 <tile id="0" type="grass">
  <properties>
   <property name="color" type="color" value="#ff7aa05a"/>
  </properties>
 </tile>
 <tile id="1" type="road">
  <properties>
   <property name="color" type="color" value="#ffb8a274"/>
  </properties>
 </tile>
 <tile id="2" type="plateau">
  <properties>
   <property name="color" type="color" value="#ff92ac62"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3" type="ramp">
  <properties>
   <property name="color" type="color" value="#ffc4b080"/>
   <property name="level" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4" type="cliff">
  <properties>
   <property name="color" type="color" value="#ff857464"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="5" type="water">
  <properties>
   <property name="color" type="color" value="#ff3a6ea5"/>
   <property name="contents" value="water"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="6" type="sand">
  <properties>
   <property name="color" type="color" value="#ffcfc08e"/>
  </properties>
 </tile>
 <tile id="7" type="bridge">
  <properties>
   <property name="color" type="color" value="#ffa67c4e"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="tree">
  <properties>
   <property name="blocks_sight" type="bool" value="true"/>
   <property name="color" type="color" value="#ff2f6a3a"/>
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="blocks_sight" type="bool" value="true"/>
   <property name="color" type="color" value="#ff6a6c78"/>
  </properties>
 </tile>
 <tile id="10" type="floor">
  <properties>
   <property name="color" type="color" value="#ffbcb6a6"/>
   <property name="footsteps" value="stone"/>
  </properties>
 </tile>
 <tile id="11" type="roof">
  <properties>
   <property name="blocks_sight" type="bool" value="true"/>
   <property name="color" type="color" value="#ffb0563e"/>
  </properties>
 </tile>
</tileset>

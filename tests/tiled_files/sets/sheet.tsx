<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="8" columns="4">
 <image source="../art/sheet.png" trans="ff00ff" width="40" height="20"/>
 <tile id="1" type="wall">
  <properties>
   <property name="health" type="int" value="3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="2" duration="100"/>
   <frame tileid="4" duration="200"/>
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="garden" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="garden.png" width="128" height="16"/>
 <tile id="3" type="hedge"/>
 <tile id="4" type="water"/>
 <tile id="5" type="coin">
  <properties>
   <property name="points" type="int" value="10"/>
  </properties>
  <animation>
   <frame tileid="5" duration="400"/>
   <frame tileid="6" duration="100"/>
   <frame tileid="7" duration="100"/>
   <frame tileid="6" duration="100"/>
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="12" tileheight="20" tilecount="2" columns="0">
 <tileoffset x="-3" y="2"/>
 <tile id="0">
  <image width="12" height="20" source="../art/tree.png"/>
 </tile>
 <tile id="5">
  <image width="6" height="4" source="../art/stone.png"/>
 </tile>
</tileset>

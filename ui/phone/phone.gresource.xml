<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vedette/Vedette/phone">
    <file alias="icon.svg">../icons/scalable/apps/org.vedette.Vedette.svg</file>
    <file>index.html</file>
    <file>cards.css</file>
    <file>map.css</file>
    <file>page.css</file>
    <file>dom.js</file>
    <file>letter.js</file>
    <file>link.js</file>
    <file>side-colours.js</file>
    <file>main.js</file>
    <file>map-window.js</file>
    <file>map.js</file>
    <file>picture.js</file>
    <file>pieces.js</file>
    <file>quick.js</file>
    <file>reading.js</file>
    <file>remote.js</file>
    <file>reports.js</file>
    <file>rulings.js</file>
    <file>tabs.js</file>
    <file>words.js</file>
    <file>write.js</file>
  </gresource>
</gresources>

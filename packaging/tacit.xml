<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tacit-transcript">
    <comment>Tacit transcript</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tacit.jsonl"/>
  </mime-type>
  <mime-type type="application/x-tacit-packet">
    <comment>Tacit annotation packet</comment>
    <sub-class-of type="application/json"/>
    <icon name="application-x-tacit-transcript"/>
    <glob pattern="*.tacit-packet.json"/>
  </mime-type>
</mime-info>

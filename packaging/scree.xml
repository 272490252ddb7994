<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scree-scene+json">
    <comment>Scree scene or level</comment>
    <sub-class-of type="application/json"/>
    <icon name="scree"/>
    <!-- The name weighs less than plain JSON's, so that only the content makes a file Scree's. -->
    <glob pattern="*.json" weight="10"/>
    <magic priority="60">
      <match type="string" offset="0:1024" value="&quot;version&quot;">
        <match type="string" offset="0:1024" value="&quot;shapes&quot;">
          <match type="string" offset="0:2048" value="&quot;world&quot;"/>
          <match type="string" offset="0:2048" value="&quot;bodies&quot;"/>
        </match>
        <match type="string" offset="0:2048" value="&quot;depot&quot;">
          <match type="string" offset="0:2048" value="&quot;carts&quot;"/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hero-forge-character">
    <comment>Hero Forge character</comment>
    <sub-class-of type="application/json"/>
    <icon name="hero-forge"/>
    <glob pattern="*.hero"/>
  </mime-type>
  <mime-type type="application/x-hero-forge-campaign">
    <comment>Hero Forge campaign</comment>
    <sub-class-of type="application/json"/>
    <icon name="hero-forge"/>
    <glob pattern="*.campaign"/>
  </mime-type>
</mime-info>

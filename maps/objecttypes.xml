<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="location" color="#2b2016">
  <property name="black" type="object" default="0"/>
  <property name="bus" type="bool" default="false"/>
  <property name="cure" type="bool" default="false"/>
  <property name="depot" type="bool" default="false"/>
  <property name="gate" type="bool" default="false"/>
  <property name="ground" type="string" default=""/>
  <property name="shelter" type="bool" default="false"/>
  <property name="star" type="bool" default="false"/>
  <property name="start" type="bool" default="false"/>
  <property name="town" type="string" default=""/>
  <property name="white" type="object" default="0"/>
 </objecttype>
 <objecttype name="river" color="#4b7f8a"/>
 <objecttype name="road" color="#fff3d0">
  <property name="from" type="object" default="0"/>
  <property name="to" type="object" default="0"/>
 </objecttype>
 <objecttype name="town" color="#8c2230"/>
</objecttypes>

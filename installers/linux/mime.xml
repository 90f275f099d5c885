<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quarterdeck">
    <comment>Quarterdeck campaign</comment>
    <sub-class-of type="application/zip"/>
    <icon name="quarterdeck"/>
    <glob pattern="*.quarterdeck"/>
  </mime-type>
</mime-info>

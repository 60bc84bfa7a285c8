<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kernalign-project">
    <comment>Kernalign project</comment>
    <comment xml:lang="pt_BR">Projeto do Kernalign</comment>
    <sub-class-of type="application/zip"/>
    <icon name="kernalign"/>
    <glob pattern="*.kal"/>
  </mime-type>
</mime-info>

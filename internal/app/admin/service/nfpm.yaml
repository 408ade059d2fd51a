# "make dist" stages the files in dist/root with "make install", then packs them.
name: croupier
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: mail
priority: optional
maintainer: The Croupier developers <croupier@example.invalid>
description: |-
  Judge for the subgames of an email nomic
  Croupier reads a mailing list, runs the Duels and card Battles that players
  post in plain English, and answers with results whose dice anyone can check.
recommends: [ca-certificates]
contents:
  - { src: dist/root/usr, dst: /usr, type: tree }
scripts:
  postinstall: internal/app/admin/service/postinst
  preremove: internal/app/admin/service/prerm
  postremove: internal/app/admin/service/postrm

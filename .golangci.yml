version: "2"
run:
  build-tags: [stack, browser]
linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, forbidigo, gocognit, gocritic, misspell, nilerr, revive, unconvert, unparam, usestdlibvars]
  settings:
    gocognit:
      min-complexity: 30
    misspell:
      ignore-rules: [viktor]
    staticcheck:
      # Errors here are sentences for players, in the game's capitalised words.
      checks: [all, -ST1005, -ST1003, -QF1008]
    revive:
      rules:
        - name: package-comments
        - name: exported
          arguments: [disable-checks-on-methods, disable-stuttering-check]
        - name: context-as-argument
        - name: error-return
        - name: indent-error-flow
        - name: superfluous-else
        - name: receiver-naming
        - name: unreachable-code
    depguard:
      rules:
        # Each folder of internal/ may import only itself and those before it.
        layer-words:
          files: ["**/internal/words/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: words imports only the folders before it }]
          allow: [croupier/internal/words]
        layer-charset:
          files: ["**/internal/charset/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: charset imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset]
        layer-config:
          files: ["**/internal/config/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: config imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config]
        layer-mail:
          files: ["**/internal/mail/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: mail imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config, croupier/internal/mail]
        layer-game:
          files: ["**/internal/game/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: game imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config, croupier/internal/mail, croupier/internal/game]
        layer-language:
          files: ["**/internal/language/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: language imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config, croupier/internal/mail, croupier/internal/game, croupier/internal/language]
        layer-judge:
          files: ["**/internal/judge/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: judge imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config, croupier/internal/mail, croupier/internal/game, croupier/internal/language, croupier/internal/judge]
        layer-subgames:
          files: ["**/internal/subgames/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: subgames imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config, croupier/internal/mail, croupier/internal/game, croupier/internal/language, croupier/internal/judge, croupier/internal/subgames]
        layer-store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: store imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config, croupier/internal/mail, croupier/internal/game, croupier/internal/language, croupier/internal/judge, croupier/internal/subgames, croupier/internal/store]
        layer-pipeline:
          files: ["**/internal/pipeline/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: pipeline imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config, croupier/internal/mail, croupier/internal/game, croupier/internal/language, croupier/internal/judge, croupier/internal/subgames, croupier/internal/store, croupier/internal/pipeline]
        layer-app:
          files: ["**/internal/app/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: croupier/internal, desc: app imports only the folders before it }]
          allow: [croupier/internal/words, croupier/internal/charset, croupier/internal/config, croupier/internal/mail, croupier/internal/game, croupier/internal/language, croupier/internal/judge, croupier/internal/subgames, croupier/internal/store, croupier/internal/pipeline, croupier/internal/app]
        pure-rules:
          files: ["**/internal/words/**", "**/internal/game/**", "**/internal/language/**", "**/internal/judge/**", "**/internal/subgames/**", "!$test"]
          deny:
            - { pkg: croupier/internal/mail, desc: the rules know no mail }
            - { pkg: github.com/emersion, desc: the rules know no mail }
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: database/sql, desc: the rules know no SQL }
            - { pkg: math/rand, desc: chance comes from package dice }
            - { pkg: crypto/rand, desc: chance comes from package dice }
    forbidigo:
      forbid:
        - { pattern: '^time\.(Now|Since|Until)$', msg: time is an input to the rules }
  exclusions:
    presets: [std-error-handling]
    rules:
      - { path-except: internal/(words|game|language|judge|subgames)/, linters: [forbidigo] }
formatters:
  enable: [gofmt]

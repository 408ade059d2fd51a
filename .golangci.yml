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
        pure-rules:
          files: ["**/internal/rules/**", "**/internal/report/**", "**/internal/sentence/**", "**/internal/notice/**", "!$test"]
          deny:
            - { pkg: croupier/internal/mail, desc: the rules know no mail }
            - { pkg: github.com/emersion, desc: the rules know no mail }
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: croupier/internal/store, desc: the rules know no SQL }
            - { pkg: database/sql, desc: the rules know no SQL }
            - { pkg: math/rand, desc: chance comes from package dice }
            - { pkg: crypto/rand, desc: chance comes from package dice }
    forbidigo:
      forbid:
        - { pattern: '^time\.(Now|Since|Until)$', msg: time is an input to the rules }
  exclusions:
    presets: [std-error-handling]
    rules:
      - { path-except: internal/(rules|report|sentence|notice)/, linters: [forbidigo] }
formatters:
  enable: [gofmt]

version: "2"
run:
  build-tags: [e2e, full, system]
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets: [std-error-handling]
    rules:
      # Ebitengine has nothing else that wakes a sleeping loop.
      - linters: [staticcheck]
        text: 'SA1019: .*ScheduleFrame'
formatters:
  enable: [gofmt, golines]
  settings:
    golines:
      max-len: 120
      tab-len: 4
      shorten-comments: false
      reformat-tags: false

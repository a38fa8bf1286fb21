packages:
  - apps/*
  - packages/*
  - e2e

catalog:
  '@colyseus/schema': 5.0.34
  '@colyseus/sdk': 0.18.4
  fast-check: 5.0.1
  immer: 11.2.26
  pure-rand: 8.4.2
  zod: 4.6.7

allowBuilds:
  better-sqlite3: false
  msgpackr-extract: false

# Dependencies may not link their own files into the repository.
skills:
  dirs: []

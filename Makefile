GO ?= go
BIN := bin/pdl-opt

.PHONY: build test test-mlir race bench pgo dist clean

# Always asks go, whose own cache knows what has changed.
build:
	CGO_ENABLED=0 $(GO) build -trimpath -o $(BIN) ./cmd/pdl-opt

test: build
	$(GO) test ./...
	$(BIN) lit test/lit $(wildcard examples)

# Compiles the standard natives and the examples against MLIR 22. Skips without that or g++.
test-mlir: build
	$(GO) test -count=1 -tags mlir -run MLIR -v ./internal/native/std

# The packages that start goroutines or ask for them. The race detector would only slow the others' tests.
THREADED = $(sort $(dir $(shell grep -rlE --include='*.go' 'go func|\.Go\b|parallel\.|Threads' .)))

# Needs a C compiler. Races go to files, because a lit test may expect its command to fail.
race: export CGO_ENABLED = 1
race: export GOMAXPROCS = 4
race:
	$(GO) test -race -short $(THREADED)
	rm -rf bin/race
	$(GO) build -race -pgo=off -o bin/race/pdl-opt ./cmd/pdl-opt
	GORACE="atexit_sleep_ms=0 log_path='$(CURDIR)/bin/race/found'" bin/race/pdl-opt lit test/lit $(wildcard examples); \
		status=$$?; ! cat bin/race/found.* 2>/dev/null && exit $$status

# make bench BENCH="-scale 10 rewrite"; see docs/performance.md.
bench: build
	$(GO) run ./test/bench -binary $(BIN) $(BENCH)

# Renews the profile that guides the compiler. Naming the binary keeps its full path out.
pgo: build
	CGO_ENABLED=0 $(GO) test -trimpath -o bin/bench.test -run '^$$' -bench . -benchtime 2s -cpuprofile bin/cpu.prof ./test/bench
	$(GO) tool pprof -proto -output cmd/pdl-opt/default.pgo bin/bench.test bin/cpu.prof

dist:
	$(GO) run ./internal/release

clean:
	rm -rf bin dist

GO ?= go
BIN := bin/pdl-opt

.PHONY: build test bench pgo dist clean

# Always asks go, whose own cache knows what has changed.
build:
	CGO_ENABLED=0 $(GO) build -trimpath -o $(BIN) ./cmd/pdl-opt

test: build
	$(GO) test ./...
	$(BIN) lit test/lit $(wildcard examples)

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

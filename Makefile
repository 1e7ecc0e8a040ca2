GO ?= go
BIN := bin/pdl-opt

.PHONY: build test bench dist clean

# Always asks go, whose own cache knows what has changed.
build:
	CGO_ENABLED=0 $(GO) build -trimpath -o $(BIN) ./cmd/pdl-opt

test: build
	$(GO) test ./...
	$(BIN) lit test/lit $(wildcard examples)

# make bench BENCH="-scale 10 rewrite"; see docs/performance.md.
bench: build
	$(GO) run ./test/bench -binary $(BIN) $(BENCH)

dist:
	$(GO) run ./internal/release

clean:
	rm -rf bin dist

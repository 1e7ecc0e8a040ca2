GO ?= go
BIN := bin/pdl-opt

.PHONY: build test dist clean

# Always asks go, whose own cache knows what has changed.
build:
	CGO_ENABLED=0 $(GO) build -trimpath -o $(BIN) ./cmd/pdl-opt

test: build
	$(GO) test ./...
	$(BIN) lit test/lit $(wildcard examples)

dist:
	$(GO) run ./internal/release

clean:
	rm -rf bin dist

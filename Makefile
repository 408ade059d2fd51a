# Croupier needs only Go. "make help" lists the targets.

PREFIX  ?= /usr/local
DESTDIR ?=
GO      ?= go
VERSION ?= $(shell git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null || \
	echo 0.1.0+$$(git rev-list --count HEAD 2>/dev/null || echo 0).$$(git rev-parse --short HEAD 2>/dev/null || echo unknown))

LINT ?= $(GO) run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
NFPM ?= env -u GOOS -u GOARCH $(GO) run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0

export CGO_ENABLED := 0

# tagged lists the packages that have tests under a build tag.
tagged = $(sort $(dir $(shell grep -rl --include='*_test.go' '^//go:build $(1)' ./cmd ./internal)))

.PHONY: build help demo test test-stack test-browser lint bench clean

build: ## Build bin/croupier, a static binary
	$(GO) build -trimpath -ldflags '-s -w -X croupier/internal/cli.version=$(VERSION:v%=%)' -o bin/croupier ./cmd/croupier

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 16

demo: ## Play a whole game over embedded mail servers
	@$(GO) run ./cmd/demo

test: ## Run every test that needs only Go
	$(GO) test $(TESTFLAGS) ./...

test-stack: ## Test the binary over Postfix, Dovecot and Mailman (Debian, as root)
	$(GO) test -tags stack -count=1 -timeout 20m -v $(TESTFLAGS) $(call tagged,stack)

test-browser: ## Test the web pages in headless Chromium
	$(if $(call tagged,browser),$(GO) test -tags browser -count=1 $(TESTFLAGS) $(call tagged,browser))

lint: ## Run go vet and golangci-lint
	$(GO) vet -tags stack,browser ./...
	$(LINT) run ./...

bench: ## Run the benchmarks
	$(GO) test -p 1 -run '^$$' -bench . -benchmem $(TESTFLAGS) ./...

clean: ## Remove what the build made
	rm -rf bin dist

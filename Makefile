# Croupier needs only Go. "make help" lists the targets.

PREFIX  ?= /usr/local
DESTDIR ?=
GO      ?= go
VERSION ?= $(shell git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null || \
	echo 0.1.0+$$(git rev-list --count HEAD 2>/dev/null || echo 0).$$(git rev-parse --short HEAD 2>/dev/null || echo unknown))

GOLANGCI ?= $(GO) run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
NFPM ?= env -u GOOS -u GOARCH $(GO) run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0

ROOT          = $(DESTDIR)$(PREFIX)
ZSH_FUNCTIONS = site-functions
# A cross-built binary cannot print its own unit and completions.
HOST_CROUPIER = $(if $(GOOS)$(GOARCH),env -u GOOS -u GOARCH $(GO) run ./cmd/croupier,bin/croupier)

# put installs a command's output as a file.
put = $(1) >bin/page && install -D -m 644 bin/page "$(ROOT)/$(2)" && rm bin/page

export CGO_ENABLED := 0

# tagged lists the packages that have tests under a build tag.
tagged = $(sort $(dir $(shell grep -rl --include='*_test.go' '^//go:build $(1)' ./cmd ./internal)))

.PHONY: build help demo test test-stack test-browser test-unit test-install lint bench bench-stack install uninstall dist clean

build: ## Build bin/croupier, a static binary
	$(GO) build -trimpath -ldflags '-s -w -X croupier/internal/app/cli.version=$(VERSION:v%=%)' -o bin/croupier ./cmd/croupier

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 16

demo: ## Play a whole game over embedded mail servers
	@$(GO) run ./cmd/demo

test: ## Run every test that needs only Go
	$(GO) test $(TESTFLAGS) ./...

test-stack: ## Test the binary over Postfix, Dovecot, Mailman, mlmmj and drand (Debian, as root)
	$(GO) test -tags stack -count=1 -timeout 30m -v $(TESTFLAGS) $(call tagged,stack)

test-browser: ## Test the web pages in headless Chromium
	$(if $(call tagged,browser),$(GO) test -tags browser -count=1 $(TESTFLAGS) $(call tagged,browser))

test-unit: build ## Check the systemd unit with systemd-analyze
	bin/croupier unit >bin/croupier@.service
	complaints=$$(systemd-analyze verify --recursive-errors=no bin/croupier@.service 2>&1) && test -z "$$complaints" || \
		{ echo "$$complaints"; exit 1; }
	systemd-analyze security --offline=true --threshold=15 bin/croupier@.service >bin/exposure || { cat bin/exposure; exit 1; }
	@tail -n 1 bin/exposure

test-install: dist ## Check that the package, and an install from a clone, work outside the checkout
	testdata/check-install dist/*.deb

SYSTEMD_CACHE ?= /var/cache/croupier-systemd

.PHONY: test-systemd
test-systemd: dist ## Follow the manual under a real systemd, in an emulated machine (Debian, as root)
	testdata/systemd/image $(SYSTEMD_CACHE)
	$(GO) test -tags stack -count=1 -timeout 70m -v -run TestTheManualUnderSystemd ./internal/testkit/stack \
		-image=$(SYSTEMD_CACHE) -deb="$$(realpath dist/*.deb)"

lint: ## Run go vet and golangci-lint
	$(GO) vet -tags stack,browser ./...
	$(GOLANGCI) run ./...

bench: ## Run the benchmarks; as root, those on the real mail servers too
	$(GO) test -p 1 -run '^$$' -bench . -timeout 30m $(TESTFLAGS) ./...
	@if [ "$$(id -u)" = 0 ]; then $(MAKE) bench-stack; else echo 'For the backlog and memory, run "make bench-stack" as root.'; fi

bench-stack: ## Time a backlog beside Mailman's robot, and measure memory (Debian, as root)
	$(GO) test -tags stack -run '^$$' -bench . -benchtime 1x -timeout 30m $(TESTFLAGS) $(call tagged,stack)

# Under sudo, Go may not be on the path, so this takes the binary that "make" has built.
install: $(if $(shell command -v $(GO)),build) ## Install under PREFIX, staged in DESTDIR
	@test -x bin/croupier || { echo 'Go is not on the path; run "make" first, as yourself' >&2; exit 1; }
	install -D -m 755 bin/croupier "$(ROOT)/bin/croupier"
	$(call put,$(HOST_CROUPIER) unit --binary "$(PREFIX)/bin/croupier",lib/systemd/system/croupier@.service)
	install -D -m 644 internal/app/admin/service/sysusers.conf "$(ROOT)/lib/sysusers.d/croupier.conf"
	$(call put,$(HOST_CROUPIER) completion bash,share/bash-completion/completions/croupier)
	$(call put,$(HOST_CROUPIER) completion zsh,share/zsh/$(ZSH_FUNCTIONS)/_croupier)
	$(call put,$(HOST_CROUPIER) completion fish,share/fish/vendor_completions.d/croupier.fish)
	for page in $(wildcard README.md docs/*.md docs/*.png); do install -D -m 644 $$page "$(ROOT)/share/doc/croupier/$$page"; done

uninstall: ## Remove what install put there; games stay
	cd "$(ROOT)" && rm -rf bin/croupier lib/systemd/system/croupier@.service lib/sysusers.d/croupier.conf share/bash-completion/completions/croupier \
		share/zsh/$(ZSH_FUNCTIONS)/_croupier share/fish/vendor_completions.d/croupier.fish share/doc/croupier

dist: ## Build dist/croupier and a .deb
	rm -rf dist
	$(MAKE) install PREFIX=/usr DESTDIR=dist/root ZSH_FUNCTIONS=vendor-completions
	cp bin/croupier dist/croupier
	ARCH=$$($(GO) env GOARCH) VERSION=$(VERSION:v%=%) $(NFPM) package -f internal/app/admin/service/nfpm.yaml -p deb -t dist
	rm -rf dist/root

clean: ## Remove what the build made
	rm -rf bin dist

.PHONY: test-battles
test-battles: ## Check the engine's invariants over 10,000 random Battles
	GOGC=800 $(GO) test -count=1 -timeout 60m -v -run TestRandomBattles ./internal/subgames/cards/engine -battles=10000

SEEDS ?= 1000
KILLS ?= 100

.PHONY: simulate test-kill
simulate: ## Play 1,000 seasons under faults; SEED=n plays one again, with its diary
	GOGC=400 $(GO) test -count=1 -timeout 60m -parallel 8 -v -run TestSeasons ./internal/testkit/simulator -seeds=$(SEEDS) -seed=$(or $(SEED),0)

test-kill: ## kill -9 the binary 100 times under traffic on the real servers (Debian, as root)
	$(GO) test -tags stack -count=1 -timeout 20m -v -run TestKilledUnderTraffic ./internal/testkit/stack -kills=$(KILLS)

.PHONY: test-limits
test-limits: ## Try awkward mail on the binary, under caps on memory and time (Linux, with GNU time)
	$(GO) test -run '^$$' -bench Limits -benchtime 1x -timeout 20m ./internal/testkit/bench

PREFIX ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)

# clang compiles Fyne's OpenGL binding about ten times faster than gcc. The shell
# looks for it in each command, since it may have been installed a moment before.
ifeq ($(origin CC),default)
GO = CC=$$(command -v clang >/dev/null && echo clang || go env CC) go
else
GO = CC='$(CC)' go
endif

EXE := $(shell go env GOEXE)
LINK_FLAGS = -s -w -X raysmith/cmd/internal/cli.Version=$(VERSION)
LINK = -ldflags '$(LINK_FLAGS)'
LINT_VERSION = v2.15.0
LINT = .tools/$(LINT_VERSION)/golangci-lint
WINRES_VERSION = v0.3.3
WINRES = .tools/winres-$(WINRES_VERSION)/go-winres
RELEASE = raysmith-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)

.PHONY: run build test race lint vet bench pictures web install uninstall dist dist-windows clean packages test-packages

run: build
	bin/raysmith-editor$(EXE) $(LEVEL)

build: packages
	$(GO) build $(LINK) -o bin/raysmith-editor$(EXE) ./cmd/editor
	$(GO) build $(LINK) -o bin/raysmith-game$(EXE) ./cmd/game
	CGO_ENABLED=0 go build $(LINK) -o bin/raysmith-leveltool$(EXE) ./cmd/leveltool

test: test-packages
	$(GO) test -timeout 45m ./...

race: packages
	$(GO) test -race -short -timeout 30m $$(scripts/concurrent-packages)

lint: packages $(LINT)
	CC=$$($(GO) env CC) $(LINT) run

vet: packages
	$(GO) vet ./...
	GOOS=js GOARCH=wasm go vet -tags webgame ./cmd/game/...
	GOOS=linux GOARCH=arm64 go vet ./pkg/engine/render/internal/kernel
	GOOS=windows GOARCH=amd64 go build ./cmd/game/... ./cmd/leveltool

$(LINT):
	CGO_ENABLED=0 GOBIN='$(CURDIR)/$(dir $@)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

bench: packages
	$(GO) test -p 1 -run '^$$' -bench . ./...

pictures: test-packages
	go run ./assets/gen/contact -o docs/img/art.png
	$(GO) test ./cmd/internal/e2e -count 1 -timeout 20m -run Manual -pictures '$(CURDIR)/docs/img'

web:
	go run ./cmd/internal/webgame/build

install: build web
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build -trimpath -ldflags '$(LINK_FLAGS) -H windowsgui' -o bin/export/raysmith-game.exe ./cmd/game
	scripts/install '$(DESTDIR)$(PREFIX)'

uninstall:
	cd '$(DESTDIR)$(PREFIX)' && rm -rf bin/raysmith-editor$(EXE) bin/raysmith-game$(EXE) bin/raysmith-leveltool$(EXE) \
		share/raysmith share/doc/raysmith share/applications/raysmith.desktop share/icons/hicolor/256x256/apps/raysmith.png

dist:
	rm -rf 'bin/$(RELEASE)'
	$(MAKE) install DESTDIR= PREFIX='bin/$(RELEASE)'
	tar -C bin -czf 'bin/$(RELEASE).tar.gz' '$(RELEASE)'
	rm -rf 'bin/$(RELEASE)'
	@echo 'bin/$(RELEASE).tar.gz'

dist-windows: web $(WINRES)
	@scripts/packages windows
	scripts/dist-windows 'raysmith-$(VERSION)-windows-amd64' '$(LINK_FLAGS)' $(WINRES)

$(WINRES):
	CGO_ENABLED=0 GOBIN='$(CURDIR)/$(dir $@)' go install github.com/tc-hib/go-winres@$(WINRES_VERSION)

clean:
	rm -rf bin .tools

packages:
	@scripts/packages build

test-packages:
	@scripts/packages build test

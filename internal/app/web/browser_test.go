//go:build browser

package web_test

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "a folder in which to save a picture of each page")

//go:embed testdata/faults.js
var findFaults string

var screens = []struct {
	name, scheme  string
	width, height int64
}{
	{"desktop", "light", 1200, 800}, {"desktop", "dark", 1200, 800}, {"phone", "light", 360, 740}, {"phone", "dark", 360, 740},
}

// A browser is a tab of headless Chromium, with JavaScript off.
type browser struct {
	ctx    context.Context
	mu     sync.Mutex
	failed []string // requests
}

func newBrowser(t *testing.T) *browser {
	program, err := exec.LookPath("chromium")
	if err != nil {
		program, _ = exec.LookPath("chromium-browser") // without either, chromedp looks for Chrome
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(2*time.Minute))
	if program != "" {
		options = append(options, chromedp.ExecPath(program))
	}
	ctx, quit := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b := &browser{ctx: ctx}
	must(t, chromedp.Listen(ctx, b.hear))
	_, err = chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(t, err)
	return b
}

func (b *browser) hear(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *network.EventLoadingFailed:
		if !e.Canceled {
			b.failed = append(b.failed, fmt.Sprint("a request failed: ", e.Type, " ", e.ErrorText, " ", e.BlockedReason))
		}
	case *network.EventResponseReceived:
		if e.Response.Status >= http.StatusBadRequest {
			b.failed = append(b.failed, fmt.Sprint(e.Response.URL, " has status ", e.Response.Status))
		}
	}
}

// faults loads a page, and returns what is wrong with it on each screen.
func (b *browser) faults(t *testing.T, url, picture string) (all []string) {
	must(t, chromedp.Do(b.ctx, chromedp.Navigate(url)))
	for _, screen := range screens {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: screen.scheme}},
		})
		must(t, err)
		must(t, chromedp.Do(b.ctx, chromedp.EmulateViewport(screen.width, screen.height)))
		faults, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]string](findFaults))
		must(t, err)
		for _, fault := range faults {
			all = append(all, fmt.Sprintf("%s, %s: %s", screen.name, screen.scheme, fault))
		}
		if *screenshots != "" && picture != "" {
			png, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
			must(t, err)
			must(t, os.MkdirAll(*screenshots, 0o755))
			must(t, os.WriteFile(filepath.Join(*screenshots, fmt.Sprintf("%s-%s-%s.png", picture, screen.name, screen.scheme)), png, 0o644))
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	all, b.failed = append(all, b.failed...), nil
	return all
}

func TestInChromium(t *testing.T) {
	b := newBrowser(t)
	for _, visit := range []struct {
		game, pages string
		open        func(*testing.T) (url string)
	}{
		{"season", "index duels battles battle-1 battle-2 ladder claims cards catalogue drafts card-1 boosters collections player-1 rules play language dice officers limits",
			func(t *testing.T) string { return serve(t, season(t)) }},
		{"unruly", "index duels-1 battles-1 battle-1 battle-2 cards-2 catalogue play boosters collections player-6",
			func(t *testing.T) string { return "file://" + export(t, awkwardGame(t)) + "/" }},
		{"house", "house authors rules", func(t *testing.T) string { return serve(t, gameWithHouseRules(t)) }},
		{"crowd", "index player-50", func(t *testing.T) string { return serve(t, largeGame(t)) }},
	} {
		t.Run(visit.game, func(t *testing.T) {
			url := visit.open(t)
			for page := range strings.FieldsSeq(visit.pages) {
				t.Run(page, func(t *testing.T) {
					for _, fault := range b.faults(t, url+page+".html", visit.game+"-"+page) {
						t.Error(fault)
					}
				})
			}
		})
	}
	t.Run("the checks can fail", func(t *testing.T) {
		page := filepath.Join(t.TempDir(), "bad.html")
		must(t, os.WriteFile(page, []byte(`<p style="width: 500px; color: #999">Faint <img src="missing.png">`), 0o644))
		wantIn(t, strings.Join(b.faults(t, "file://"+page, ""), "\n"),
			"phone, light: the page scrolls sideways", "p has a contrast of 2.8", "ignores the colour scheme", "img has no words", "a request failed")
	})
}

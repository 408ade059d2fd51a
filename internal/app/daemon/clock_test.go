package daemon

import (
	"slices"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"croupier/internal/testkit/mailserver"
)

// A computer with no battery starts in the past, until it has asked the time.
func TestMailCountsWhileTheBotsClockIsYearsBehind(t *testing.T) {
	r := newRig(t)
	r.now = func() time.Time { return r.clock().AddDate(-20, 0, 0) }
	id := r.post(mailserver.Alice, "I roll 2d6.")
	r.settle()
	if !slices.Contains(r.headers(mailserver.Bob, "In-Reply-To"), id) {
		t.Error("the roll was not answered")
	}
}

func TestMailPutOffIsRetriedAfterTheClockIsSetBack(t *testing.T) {
	r := newRig(t)
	ids := []string{r.post(mailserver.Alice, "I roll 2d6."), r.post(mailserver.Alice, "I request help.")}
	r.must(r.Drain(r.ctx))
	r.now = func() time.Time { return r.clock().AddDate(1, 0, 0) }
	r.server.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.SMTPData {
			return &smtp.SMTPError{Code: 451, Message: "Try again later"}
		}
		return nil
	})
	r.must(r.Flush(r.ctx))
	r.server.Inject(nil)
	r.now = r.clock
	r.must(r.Flush(r.ctx))
	for _, id := range ids {
		if !slices.Contains(r.headers(mailserver.Alice, "In-Reply-To"), id) {
			t.Errorf("the answer to %s is still waiting", id)
		}
	}
}

package cli

import (
	"bytes"
	"strings"
	"testing"
)

func TestABadTimeIsMisuse(t *testing.T) {
	for _, at := range []string{"tomorrow", "2027-01-06", "9027-01-06T14:02:00Z", "0001-01-01T00:00:00Z"} {
		var out bytes.Buffer
		code := Main([]string{"ingest", "--dir", t.TempDir(), "--at", at}, &Shell{Out: &out, Err: &out})
		if code != exitMisuse || !strings.Contains(out.String(), "write it like 2027-01-06T14:02:00Z") {
			t.Errorf("--at %s: exit %d with %s", at, code, &out)
		}
	}
}

package parse_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"croupier/internal/mail/mbox"
	"croupier/internal/mail/parse"
	"croupier/internal/mail/parse/mimepart"
)

// These tests read other projects' mail, which lies beside the checkout.
const sharedMail = "../../../../shared/mail"

const command = "I challenge Zed to a Duel, wagering 3 Amplitude."

func sharedFiles(t *testing.T, patterns ...string) []string {
	t.Helper()
	if _, err := os.Stat(sharedMail); err != nil {
		t.Skip("there is no ../shared/mail beside the checkout")
	}
	var files []string
	for _, pattern := range patterns {
		found, _ := filepath.Glob(filepath.Join(sharedMail, pattern))
		if len(found) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		files = append(files, found...)
	}
	return files
}

func contentOf(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func fromAlice(mediaType, body string) []byte {
	return []byte("From: alice@example.test\nContent-Type: " + mediaType + "; charset=utf-8\n\n" + body)
}

func acts(mediaType, body string) bool {
	return strings.Contains(parse.Read(fromAlice(mediaType, body), list).Text, command)
}

var (
	marks     = regexp.MustCompile(`^\s*(?:[>|]\s?|\w+> ?)+`)
	ruleAlone = regexp.MustCompile(`^[\W_]*$`)
)

// checkReply puts the command beside each line of a reply in turn. It must act
// beside every expected line, and nowhere below the line at which quoting begins.
func checkReply(t *testing.T, body, expected string, quotedFrom int) {
	t.Helper()
	lines := strings.Split(body, "\n")
	with := func(i int, added string) string {
		return strings.Join(lines[:i], "\n") + "\n" + added + "\n" + strings.Join(lines[i:], "\n")
	}
	wanted := strings.Split(strings.TrimSpace(expected), "\n")
	for i, line := range lines[:min(len(lines), 150)] {
		mark := marks.FindString(line)
		for len(wanted) > 0 && strings.TrimSpace(wanted[0]) == "" {
			wanted = wanted[1:]
		}
		isWanted := len(wanted) > 0 && strings.TrimSpace(wanted[0]) == strings.TrimSpace(line)
		if isWanted {
			wanted = wanted[1:]
		}
		switch {
		case mark != "" && !strings.HasSuffix(line, ":"):
			if acts("text/plain", with(i+1, mark+command)) {
				t.Errorf("a quoted command acts below %q", line)
			}
		case isWanted:
			if !acts("text/plain", with(i, command)) || !acts("text/plain", with(i+1, command)) {
				t.Errorf("a new command does not act beside %q", line)
			}
		case i > quotedFrom && quotedFrom >= 0 && !ruleAlone.MatchString(line) && lines[i-1] == "":
			if acts("text/plain", with(i+1, command)) {
				t.Errorf("a command in the original acts below %q", line)
			}
		}
	}
}

// Upstream counts these originals as new text, because nothing else is left.
// Here an unmarked original never acts, and neither does a forward.
var takenAsQuoted = map[string]bool{"embedded_email_17.txt": true, "forwarded_message.txt": true}

// In these, upstream drops text that stands below a marked quote or below a
// device's signature. Here that is the author's own.
var takenAsNew = map[string]bool{"embedded_email_1.txt": true, "embedded_email_7.txt": true, "signatures.txt": true}

func TestPublicPlainReplies(t *testing.T) {
	for _, path := range sharedFiles(t, "public/discourse/emails/*") {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			body := contentOf(t, path)
			expected := contentOf(t, filepath.Join(path, "../../trimmed", name))
			elided := strings.TrimSpace(contentOf(t, filepath.Join(path, "../../elided", name)))
			quotedFrom := -1
			if first, _, _ := strings.Cut(elided, "\n"); first != "" && !takenAsNew[name] && strings.HasSuffix(strings.TrimSpace(body), elided) {
				quotedFrom = strings.Count(body[:strings.LastIndex(body, elided)], "\n")
			}
			switch {
			case takenAsQuoted[name]:
				expected, quotedFrom = "", 0
			case name == "embedded_email_18.txt": // its indented first line is the quote
				_, expected, _ = strings.Cut(expected, "\n")
			}
			checkReply(t, body, expected, quotedFrom)
			if quotedFrom >= 0 && acts("text/plain", body+"\n"+lastMark(body)+command) {
				t.Error("a command at the end of the original acts")
			}
		})
	}
}

func lastMark(body string) string {
	body = strings.TrimSpace(body)
	return marks.FindString(body[strings.LastIndex(body, "\n")+1:])
}

func TestPublicClientReplies(t *testing.T) {
	for _, path := range sharedFiles(t, "public/talon/standard_replies/*.eml") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			raw := []byte(contentOf(t, path))
			if got := parse.Read(raw, list); got.Text != "Hello" || len(got.Quotes) == 0 {
				t.Errorf("read as\n%s", describe(got))
			}
			mail, _ := mimepart.Parse(raw)
			for _, part := range mail.All() {
				text, _ := part.Text()
				if part.Type == "text/plain" {
					above, _, _ := strings.Cut(text, "Hello")
					checkReply(t, text, "Hello", strings.Count(above, "\n")+3)
				}
				if part.Type == "text/html" {
					if got := parse.Read(fromAlice(part.Type, text), list).Text; !strings.Contains(got, "llo") || strings.Contains(got, "Hi") {
						t.Errorf("its HTML alone is read as %q", got)
					}
				}
			}
		})
	}
}

func TestPublicHTMLReplies(t *testing.T) {
	for _, path := range sharedFiles(t, "public/talon/html_replies/*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			body := contentOf(t, path)
			got := parse.Read(fromAlice("text/html", body), list).Text
			if strings.Join(strings.Fields(got), " ") != "Hi. I am fine. Thanks, Alex" {
				t.Errorf("new text is %q", got)
			}
			if !acts("text/html", strings.Replace(body, "I am fine.", command, 1)) {
				t.Error("a new command does not act")
			}
			if quoted := strings.Replace(body, "Hello!", command, 1); quoted == body || acts("text/html", quoted) {
				t.Error("a quoted command acts")
			}
		})
	}
}

func TestPublicMachineMailIsIgnored(t *testing.T) {
	for _, path := range sharedFiles(t, "public/sisimai/bounce/*", "public/sisimai/autoreply/*", "public/sisimai/googlegroups-reject/*",
		"public/sisimai/mbox/*", "public/mikel/multipart_report_emails/*") {
		for message, err := range mbox.Read(path) {
			got := parse.Read(message.Raw, list)
			if err != nil || !strings.Contains(got.Ignored, "bounce") && !strings.Contains(got.Ignored, "auto-reply") {
				t.Errorf("%s: %v, read as\n%s", message.Name, err, describe(got))
			}
		}
	}
}

func TestPublicMailFromPeopleIsRead(t *testing.T) {
	exceptions := map[string]string{
		"raw_email_with_mimepart_without_content_type.eml": "bounce",    // from MAILER-DAEMON
		"raw_email_multiple_from.eml":                      "ambiguous", // two addresses in From
		"raw_email_with_at_display_name.eml":               "ambiguous",
	}
	for _, path := range sharedFiles(t, "public/sisimai/not-bounce/*", "public/mikel/mime_emails/*", "public/mikel/multi_charset/*", "public/mikel/plain_emails/*",
		"public/mikel/rfc6532/*", "public/talon/*/*.eml") {
		got := parse.Read([]byte(contentOf(t, path)), list)
		if reason, ok := exceptions[filepath.Base(path)]; ok && strings.Contains(got.Ignored, reason) {
			continue
		}
		if got.Ignored != "" && got.OtherList == "" || got.Unreadable != "" || strings.ContainsRune(got.Text, '\ufffd') {
			t.Errorf("%s is read as\n%s", path, describe(got))
		}
	}
}

func TestPastedProposalsLeaveOnlyTheirHeadlines(t *testing.T) {
	for _, path := range sharedFiles(t, "../rules/p*.txt") {
		got := parse.Read(fromAlice("text/plain", "I roll.\n\n"+contentOf(t, path)+"\n\n"+command), list).Text
		if lines := strings.Split(got, "\n\n"); len(lines) != 5 || lines[0] != "I roll." || lines[4] != command {
			t.Errorf("%s leaves %q", path, got)
		}
	}
}

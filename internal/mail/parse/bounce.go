package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
)

// A Bounce says that a mail was not delivered. Any field may be empty, and all
// are the reporting server's word.
type Bounce struct {
	MessageID string // of the mail that failed
	Subject   string // of that mail; Mailman's hold notices give nothing else
	Recipient string
	Reason    string
	Held      bool // the list holds or refused it
}

// replacedID is where Outlook.com keeps a Message-ID that it has replaced with its own.
const replacedID = "X-Microsoft-Original-Message-ID"

// SubmittedID returns the Message-ID that a mail had until its sender's server replaced
// it, or "". Anyone can write that header, so it serves only to know our own mail again.
func SubmittedID(raw []byte) string {
	mail, _ := mimepart.Parse(raw)
	return cmp.Or(relay.Original(mail).Header.IDs(replacedID)...)
}

// Bounds on how much of a report is searched, and how much of it is repeated.
const maxReport, maxReason = 64 << 10, 300

var (
	returnedID      = regexp.MustCompile(`(?im)^\s*Message-ID:\s*<([^<>\s]+)>`)
	submittedID     = regexp.MustCompile(`(?im)^\s*` + replacedID + `:\s*<([^<>\s]+)>`)
	returnedSubject = regexp.MustCompile(`(?im)^Subject: *(.+)`)
	finalRecipient  = regexp.MustCompile(`(?im)^(?:Final|Original)-Recipient:\s*rfc822;\s*<?([^<>\s]+@[^<>\s]+)`)
	listedRecipient = regexp.MustCompile(`(?m)^\s*<?([\w.+=-]+@[\w.-]*\w)>?(?::|\s|$)`)
	diagnostic      = regexp.MustCompile(`(?im)^Diagnostic-Code:(?:\s*[\w-]+;)?(.*(?:\n[ \t]+.*)*)`)
	smtpRefusal     = regexp.MustCompile(`\b(5\d\d[ -].+)`)
	failedAction    = regexp.MustCompile(`(?im)^Action:\s*(failed)`)
	otherAction     = regexp.MustCompile(`(?im)^(Action:\s*(?:delayed|delivered|relayed|expanded)|Feedback-Type:|Disposition:)`)

	// These follow the English texts of Mailman and mlmmj, which both wrap their lines.
	heldPost    = regexp.MustCompile(`with the subject\s+(.+)`)
	refusedPost = regexp.MustCompile(`your message titled\s+"(.+(?:\n.+)*)"`)
	heldReason  = regexp.MustCompile(`(?:(?:held because|being held|following\s+reasons?|rejecting\s+your\s+request):|to\s+the\s+list\s+because)\s+(.+(?:\n.+)*)`)
)

// bounce reads a delivery report. It is nil for one that tells of a delay, a
// success or a complaint.
func (o origin) bounce() *Bounce {
	report := o.report()
	if find(otherAction, report) != "" && find(failedAction, report) == "" {
		return nil
	}
	b := o.returnedMail(report)
	failed, _, _ := strings.Cut(o.post.Header.Text("X-Failed-Recipients"), ",")
	b.Recipient = strings.ToLower(cmp.Or(find(finalRecipient, report), failed, find(listedRecipient, report)))
	b.Reason = cmp.Or(find(diagnostic, report), find(smtpRefusal, report), o.letter.Subject)
	return b
}

func (o origin) holdNotice() *Bounce {
	report := o.report()
	b := o.returnedMail(report)
	b.Held, b.Recipient = true, o.list.Address
	b.Subject = cmp.Or(find(heldPost, report), find(refusedPost, report), b.Subject)
	b.Reason = cmp.Or(find(heldReason, report), o.letter.Subject)
	return b
}

func (o origin) report() string { return o.letter.All[:min(len(o.letter.All), maxReport)] }

// returnedMail identifies the mail that failed, by the copy that the report
// encloses or quotes, or else by what the report replies to.
func (o origin) returnedMail(report string) *Bounce {
	var returned mimepart.Header
	for _, p := range o.post.All() {
		if p.IsMessage() && len(p.Parts) > 0 {
			returned = p.Parts[0].Header
			break
		}
	}
	return &Bounce{
		MessageID: cmp.Or(slices.Concat(
			returned.IDs(replacedID), returned.IDs("Message-Id"),
			[]string{find(submittedID, report), find(returnedID, report)}, o.letter.InReplyTo)...),
		Subject: cmp.Or(returned.Text("Subject"), find(returnedSubject, report)),
	}
}

// find returns what a pattern captures in a report, as one short line.
func find(pattern *regexp.Regexp, report string) string {
	m := pattern.FindStringSubmatch(report)
	if m == nil {
		return ""
	}
	line := strings.Join(strings.Fields(m[1]), " ")
	return strings.ToValidUTF8(line[:min(len(line), maxReason)], "")
}

package smtp

import (
	"errors"
	"regexp"
	"slices"

	"github.com/emersion/go-smtp"
)

// This file tells from a server's refusal whose fault it is.

// A stage says whether the server had seen a mail's text when it refused.
type stage int

const (
	beforeData stage = iota
	afterData
)

// asRejection makes a Rejection of a reply that is, or may be, about this mail.
func asRejection(err error, at stage) error {
	reply, ok := errors.AsType[*smtp.SMTPError](err)
	if !ok || concernsAccount(reply) {
		return err
	}
	return &Rejection{Permanent: !reply.Temporary() && !mayConcernAccount(reply, at), Err: err}
}

var (
	// The server is closing down, or wants a login.
	accountCodes = []int{421, 530, 534, 535, 538}

	accountStatuses = []smtp.EnhancedCode{
		{5, 4, 5},            // Gmail's sending quota
		{5, 1, 7}, {5, 1, 8}, // the sender's address
		{5, 2, 251}, {5, 2, 252}, {5, 2, 253}, {5, 2, 254}, {5, 2, 255}, // Microsoft throttles the sender
	}

	// Postfix and Exchange name the cause only in words. Exchange's 5.2.0 may be about anything.
	accountWords = regexp.MustCompile(`(?i)client host rejected|sender address rejected|` +
		`QuotaExceededException|SendAsDenied|OutboundSpamException|permissions? to send as`)

	contentWords = regexp.MustCompile(`(?i)spam|virus|malware|phish|content|attachment|header|message (?:was )?(?:rejected|refused|blocked)`)
	limitWords   = regexp.MustCompile(`(?i)quota|limit|too many|relay`)
)

// concernsAccount knows the replies that any mail would get. Servers often hold
// them back until RCPT or DATA, where they look like the mail's fault.
func concernsAccount(reply *smtp.SMTPError) bool {
	return slices.Contains(accountCodes, reply.Code) || slices.Contains(accountStatuses, reply.EnhancedCode) ||
		accountWords.MatchString(reply.Message)
}

// mayConcernAccount knows a refusal by policy (5.7.x) that does not blame the mail's text.
// Relays say that of a quota, of a sender and of one recipient alike. So the mail is
// put off, which neither gives up the whole outbox nor holds up mail to others.
func mayConcernAccount(reply *smtp.SMTPError, at stage) bool {
	blamesText := at == afterData && contentWords.MatchString(reply.Message) && !limitWords.MatchString(reply.Message)
	return reply.EnhancedCode[1] == 7 && !blamesText
}

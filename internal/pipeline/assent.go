package pipeline

import (
	"regexp"
	"strings"

	"croupier/internal/notice"
	"croupier/internal/rules/judge"
)

var (
	// doubt finds a reply that refuses, asks, or comes from someone's absence.
	doubt = regexp.MustCompile(`(?i)\?|n['’]t\b|\b(no|nope|not|never|dont|didnt|wasnt|nein|non|cancel\w*|abort|stop|wait|hold|deny|` +
		`reject|decline|refuse|retract|withdraw|forge\w*|fake|spoof\w*|impost[eo]r|someone|somebody|who|what|why|huh|wrong|if|unless|` +
		`ignore|disregard|mistake|oops|nevermind|away|vacation|holiday|leave|absent|automat\w+|auto-?reply|out of (the )?office)\b`)
	harmless = regexp.MustCompile(`(?i)\bno (problem|worries)\b`)
	assent   = regexp.MustCompile(`(?i)\b(yes|yep|yeah|aye|ok|okay|sure|confirm\w*|agreed?|approved?|correct|proceed|go ahead|do it|(is|was|'s) (me|mine))\b`)
)

// assents reports whether a reply to a request for proof says yes. A few words
// without doubt do; a longer reply must say so, or it may be a machine's.
func assents(reply string, waiting []judge.Waiting) bool {
	const few = 6
	reply = harmless.ReplaceAllString(notice.Plain(reply), "yes")
	for _, w := range waiting {
		reply = strings.NewReplacer(notice.Plain(w.Source), " yes ", w.Sentence, " yes ").Replace(reply)
	}
	return !doubt.MatchString(reply) && (len(strings.Fields(reply)) <= few || assent.MatchString(reply))
}

package pipeline

import (
	"regexp"
	"strings"

	"croupier/internal/game/notice"
	"croupier/internal/judge"
)

var (
	// denial finds a reply that opens by disowning the action.
	denial = regexp.MustCompile(`(?i)^\W*((no|nope|nein|non)\s*($|[.,!;:])|(please )?(cancel|abort)\b|I (cancel|retract|withdraw)\b|` +
		`((that|this|it) (is|was) ?n['’o]t|not) (me|mine)\b|I did ?n['’o]t send\b)`)
	// doubt finds a reply that refuses or asks.
	doubt = regexp.MustCompile(`(?i)\?|n['’]t\b|\b(no|nope|not|never|dont|didnt|wasnt|nein|nicht|non|cancel\w*|abort|stop|wait|hold|deny|` +
		`reject|decline|refuse|retract|withdraw|forge\w*|fake|spoof\w*|impost[eo]r|someone|somebody|who|what|why|huh|wrong|if|unless|` +
		`maybe|perhaps|later|unsubscribe|ignore|disregard|mistake|oops|nevermind)\b`)
	// absence finds the words of a responder or a ticket system whose headers do not give it away.
	absence = regexp.MustCompile(`(?i)\b(away|vacation|holidays?|leave|absen\w+|automat\w+|auto-?reply|out of (the )?office|ooo|` +
		`unavailable|travell?ing|(am|be|get) back|back (on|in|by|next|soon)|my return|I return|returning|receipt|received|ticket|` +
		`your (e-?mail|mail|message|enquiry|inquiry)|as soon as|shortly|urlaub|abwesend|vacances|vacaciones|ausente|assente|afwezig)\b|不在|休暇|休假`)
	opensWithYes = regexp.MustCompile(`(?i)^\W*yes\b`)
	harmless     = regexp.MustCompile(`(?i)\bno (problem|worries)\b`)
	affirmation  = regexp.MustCompile(`(?i)\b(yes|yep|yeah|aye|ok|okay|confirm\w*|agreed?|approved?|proceed|go ahead|do it|(is|was|'s) (me|mine))\b|` +
		`(^|[.,!] )(sure|correct)\b`)
)

// A response is what a reply makes of a request for proof.
type response int

const (
	unclear response = iota
	saysYes
	saysNo
)

// readYesOrNo reads a reply to a request for proof. A few words without doubt say yes;
// a longer reply must say so, or it may be a machine's.
func readYesOrNo(reply string, waiting []judge.Waiting) response {
	const few = 6
	reply = harmless.ReplaceAllString(notice.Plain(reply), "yes")
	for _, w := range waiting {
		reply = strings.NewReplacer(notice.Plain(w.Source), " yes ", w.Sentence, " yes ").Replace(reply)
	}
	automatic := absence.MatchString(reply) && !opensWithYes.MatchString(reply)
	switch {
	case denial.MatchString(reply):
		return saysNo
	case doubt.MatchString(reply), automatic:
		return unclear
	case len(strings.Fields(reply)) <= few, affirmation.MatchString(reply):
		return saysYes
	}
	return unclear
}

package parse

import (
	"regexp"
	"slices"
	"strings"

	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
)

// botHeader marks every mail that a Croupier sends.
const botHeader = "X-Croupier"

// An origin is the evidence on whether a person wrote a mail. Precedence "list"
// and "bulk" are no part of it: lists put them on people's posts.
type origin struct {
	letter      Letter
	outer, post *mimepart.Part
	list        List
}

// machine says what kind of machine mail this is, or "" for a person's.
func (o origin) machine() (reason string, bounce *Bounce) {
	switch {
	case o.letter.Own:
		return "it is the bot's own mail", nil
	case o.letter.Machine:
		return "it was sent by another Croupier", nil
	case o.isDigest():
		return "it is a digest of earlier posts", nil
	case o.isFromListSoftware() && o.saysHeld():
		return "it is the list's notice that a post was held or rejected", o.holdNotice()
	case o.isBounce():
		return "it is a bounce or a delivery report", o.bounce()
	case o.isFromListSoftware():
		return "it is an automatic message from the list's software", nil
	case o.isAutoReply():
		return "it is an auto-reply or other automatic mail", nil
	}
	return "", nil
}

func (o origin) viaList() bool { return o.outer.Header.Has("List-Id") }

// sender returns the address in From, or in the place of a rewritten From.
func (o origin) sender() (local, domain string) {
	email := o.letter.Author
	if email == "" {
		if from := o.post.Header.Addresses("From"); len(from) > 0 {
			email = from[0].Email
		}
	}
	local, domain, _ = strings.Cut(email, "@")
	return local, domain
}

var (
	robotSuffix = regexp.MustCompile(`[-+](?:bounces?|request|owner|admin|confirm|join|leave|subscribe|unsubscribe|help|noreply)(?:\+.*)?$`)
	listRobots  = []string{"mailman", "sympa", "listserv", "majordomo", "listmaster"}

	digestSubject = regexp.MustCompile(`(?i)\bdigest\b|abridged summary|daily summary`)
	mailmanDigest = regexp.MustCompile(`^\S+ Digest, Vol \d+, Issue \d+$`)
	heldSubject   = regexp.MustCompile(`(?i)moderat|approval|\bheld\b|reject|denied|awaiting release|not (?:been )?(?:distributed|delivered|approved)`)
)

func (o origin) isFromListSoftware() bool {
	local, domain := o.sender()
	if base := robotSuffix.ReplaceAllString(local, ""); base != local {
		email := base + "@" + domain
		ofList := email == o.list.Address || relay.IsList(o.outer.Header, email)
		return ofList || slices.Contains(listRobots, base) || strings.Contains(local, "-bounces")
	}
	return slices.Contains(listRobots, local) && domain == relay.Domain(o.list.Address) ||
		strings.EqualFold(o.outer.Header.Get("X-List-Administrivia"), "yes")
}

// saysHeld looks at the text too, as Mailman rejects a post under the post's own subject.
func (o origin) saysHeld() bool {
	return heldSubject.MatchString(o.letter.Subject) || heldReason.MatchString(o.report())
}

// isDigest spares a player's reply to a digest, which keeps its subject.
func (o origin) isDigest() bool {
	local, _ := o.sender()
	isDigest := func(p *mimepart.Part) bool { return p.Type == "multipart/digest" }
	if isDigest(o.post) || mailmanDigest.MatchString(o.letter.Subject) {
		return true
	}
	noPerson := o.letter.Author == "" || o.letter.Author == o.list.Address
	byList := noPerson || o.isFromListSoftware() || noReply.MatchString(local)
	return byList && (digestSubject.MatchString(o.letter.Subject) || slices.ContainsFunc(o.post.Parts, isDigest))
}

var (
	mailerDaemon  = regexp.MustCompile(`(?i)^\W*(?:mailer[-_ ]?daemon|mail delivery (?:sub)?system)\b`)
	bounceSubject = regexp.MustCompile(`(?i)^(?:fwd?: )?(?:undeliver(?:able|ed)|returned mail|failure notice|delivery (?:status|failure|has failed)|mail delivery fail)`)
	noReply       = regexp.MustCompile(`no[-_.]?reply|do[-_.]?not[-_.]?reply`)
)

func (o origin) isBounce() bool {
	h := o.post.Header
	local, _ := o.sender()
	isReport := func(p *mimepart.Part) bool {
		return p.Type == "multipart/report" || p.Type == "message/delivery-status" || p.Type == "message/feedback-report"
	}
	byDaemon := mailerDaemon.MatchString(local) || o.letter.Author == "" && mailerDaemon.MatchString(h.Get("From"))
	if byDaemon || isReport(o.post) || h.Has("X-Failed-Recipients") {
		return true
	}
	return !o.viaList() && (local == "postmaster" || slices.ContainsFunc(o.post.Parts, isReport) || bounceSubject.MatchString(o.letter.Subject))
}

const awayWords = `out of (?:the )?office(?: auto ?reply| reply)?|auto(?:matic|mated)?[- ]?(?:reply|response|respons|svar)|` +
	`automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|resposta automática|risposta automatica|` +
	`automatisch antwoord|automatiskt? svar|automaattinen vastaus|odpowiedź automatyczna|автоматический ответ|автоответ|自动回复|自動回覆|自動応答`

var (
	listTags = regexp.MustCompile(`^(?:\[[^\]]*\]\s*)+`)
	// A responder puts its words before the subject that it answers. A player may
	// well post "Out of office next week", so on the list the colon is needed.
	awayPrefix  = regexp.MustCompile(`(?i)^(?:` + awayWords + `)\s*(?:[:：]|$)`)
	awaySubject = regexp.MustCompile(`(?i)^(?:` + awayWords + `|auto:|vacation (?:reply|message)|on vacation|away from (?:my|the))|` +
		`(?:[(\[]|- )(?:` + awayWords + `)[)\]]?$`)

	responderHeaders = []string{"X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Auto-Reply", "X-Vacation", "X-Autoreply-From"}
)

func (o origin) isAutoReply() bool {
	h := o.post.Header
	value := func(name string) string { return strings.ToLower(h.Get(name)) }
	submitted, _, _ := strings.Cut(strings.ReplaceAll(value("Auto-Submitted"), ";", " "), " ")
	subject := listTags.ReplaceAllString(o.letter.Subject, "")
	suppress := value("X-Auto-Response-Suppress")
	switch {
	case submitted != "" && submitted != "no",
		slices.ContainsFunc(responderHeaders, h.Has),
		value("Precedence") == "auto_reply", value("X-Precedence") == "auto_reply", value("X-Apple-Action") == "vacation",
		strings.ReplaceAll(o.outer.Header.Get("Return-Path"), " ", "") == "<>",
		awayPrefix.MatchString(subject):
		return true
	}
	// Exchange puts X-Auto-Response-Suppress, even "All", on people's mail to a list too.
	private := !o.viaList() && !o.letter.AlsoToList
	wantsNoResponse := suppress != "" && suppress != "none"
	return private && (wantsNoResponse || value("Precedence") == "junk" || awaySubject.MatchString(subject))
}

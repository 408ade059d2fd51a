package pipeline

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/words"
)

// This file reads the reply to a request to confirm. It is a yes only if every word
// is accounted for (M9).

// A response is what a reply makes of a request to confirm.
type response int

const (
	unclear response = iota
	saysYes
	saysNo
)

var (
	yeses = phrases(`yes, y, yep, yup, yeah, yea, aye, ok, okay, sure, correct, affirmative, indeed, absolutely, certainly,
		definitely, of course, agreed, approved, confirm, confirmed, I confirm, I hereby confirm, I do confirm, I agree, I approve,
		I do, I did, I meant it, I meant that, I mean it, I sent it, I sent that, do it, do that, do so, please do, go ahead,
		go for it, proceed, make it so, that's right, that is right, that's correct, that is correct, that's what I meant,
		that is what I meant, that was me, that's me, it was me, it's me, ja, oui, sí, да, 👍`)
	// courtesies may stand beside a yes, and are none themselves.
	courtesies = phrases(`hi, hello, hey, dear, there, good morning, good evening, croupier, bot, please, thanks, thank you, thx, ta,
		many thanks, very much, so much, a lot, for asking, for checking, sorry, for the confusion, no problem, no worries, and,
		it, this, that, the action, the actions, below, cheers, regards, kind regards, best regards, best, best wishes, all the best,
		yours, sincerely, 🙂, 😊, 🙏`)
	signOffs = phrases(`thanks, thank you, many thanks, cheers, regards, kind regards, best regards, best, best wishes, all the best,
		yours, sincerely, yours sincerely`)
	// A line with one of these is no part of a signature.
	secondThoughts = words.SetOf(`no not nope nah never don dont didn wait stop cancel actually but kidding joking joke jk psych
		unless if only ps ignore scratch mind hold`)
	lowerInTitles = words.SetOf(`of and at the for in de van von der la e em eir he him his she her hers they them`)

	// denial finds a reply that opens by disowning the action.
	denial = regexp.MustCompile(`(?i)^[\s\pP]*((no|nope|nein|non)[ \t]*($|[\n.,!;:])|(please )?(cancel|abort)\b|I (cancel|retract|withdraw)\b|` +
		`((that|this|it) (is|was) ?n['’o]t|not) (me|mine)\b|I did ?n['’o]t send\b)`)
	contactDetail = regexp.MustCompile(`\S+@\S+|https?://\S+|www\.\S+`)
)

// phrases splits a list at its commas, and puts the longest phrases first.
func phrases(list string) []string { return longestFirst(strings.Split(list, ",")) }

func longestFirst(texts []string) []string {
	bare := lo.Without(lo.Map(texts, func(text string, _ int) string { return bareWords(text) }), bareWords(""))
	slices.SortStableFunc(bare, func(a, b string) int { return len(b) - len(a) })
	return bare
}

// readYesOrNo reads a player's reply. Restated are the sentences in it that repeat what
// e was asked. After a no, it also returns the rest of the reply.
func readYesOrNo(reply string, player game.Player, restated []string) (_ response, rest string) {
	if isYes(withoutSignature(reply, player), player, restated) {
		return saysYes, ""
	}
	if at := denial.FindStringIndex(reply); at != nil {
		return saysNo, reply[at[1]:]
	}
	return unclear, ""
}

func isYes(reply string, player game.Player, restated []string) (yes bool) {
	if strings.ContainsAny(reply, "?？¿") {
		return false
	}
	affirming := slices.Concat(longestFirst(restated), yeses)
	known := longestFirst(slices.Concat(affirming, courtesies, []string{player.Name}))
	for rest := bareWords(reply); strings.TrimSpace(rest) != ""; {
		phrase, found := lo.Find(known, func(phrase string) bool { return strings.HasPrefix(rest, phrase) })
		if !found {
			return false
		}
		yes, rest = yes || slices.Contains(affirming, phrase), rest[len(phrase)-1:]
	}
	return yes
}

// withoutSignature cuts a signature that has no line of dashes: a name, and under it
// only titles and contact details.
func withoutSignature(reply string, player game.Player) string {
	const longest = 12
	lines := lo.Compact(lo.Map(strings.Split(reply, "\n"), func(line string, _ int) string { return strings.TrimSpace(line) }))
	end := len(lines)
	for i := len(lines) - 1; i > 0 && i >= len(lines)-longest; i-- {
		signedOff := slices.ContainsFunc(signOffs, func(phrase string) bool { return strings.HasSuffix(bareWords(lines[i-1]), phrase) })
		named, titled := isNameOf(player, lines[i]), isTitle(lines[i])
		if !named && !titled {
			break
		}
		dashed, fullName := strings.IndexAny(lines[i], "-–—~") == 0, len(strings.Fields(lines[i])) > 1
		if named || signedOff || dashed || fullName && !strings.HasSuffix(lines[i], ".") {
			end = i
		}
	}
	return strings.Join(lines[:end], "\n")
}

// isNameOf reports whether a line is a player's name, or the start of it.
func isNameOf(player game.Player, line string) bool {
	written := strings.TrimSpace(bareWords(line))
	isStart := written != "" && strings.HasPrefix(strings.TrimSpace(bareWords(player.Name)), written)
	return isStart && !secondThoughts[written] && !strings.Contains(line, "?")
}

// isTitle reports whether a line has the shape of a name, a title or a contact detail.
func isTitle(line string) bool {
	line = contactDetail.ReplaceAllString(line, "")
	if strings.HasPrefix(line, "Sent from ") {
		return true
	}
	if strings.ContainsAny(line, "?!") || strings.HasPrefix(bareWords(line), " p s ") {
		return false
	}
	return lo.EveryBy(strings.FieldsFunc(line, isWordBreak), func(word string) bool {
		first := []rune(word)[0]
		capitalised := unicode.IsUpper(first) || unicode.IsDigit(first) || strings.ContainsRune("+|~", first)
		return (capitalised || lowerInTitles[word]) && !secondThoughts[words.Fold(word)]
	})
}

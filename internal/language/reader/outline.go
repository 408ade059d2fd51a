package reader

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"croupier/internal/language/sentence"
)

// placeholders returns what takes the details out of a form's example. The examples share a few names.
var placeholders = sync.OnceValues(func() (*strings.Replacer, *regexp.Regexp) {
	return strings.NewReplacer(
		"Alice", "<player>", "Bob", "<player>", "Carol", "<player>", "Dana", "<player>",
		"Pointed Remark", "<card>", "Duct Tape", "<card>", "Trebuchet", "<card>", "Main", "<deck>", "Core", "<set>",
		"Erin", "<name>", "Robert", "<name>", "Spare", "<name>", "Classic", "<name>", "Reforms", "<name>",
		"erin@example.test", "<address>", "me@example.test", "<address>", "2d6", "<dice>", "1d20", "<dice>",
	), regexp.MustCompile(`\d+`)
})

// withOutline adds to a problem the outline of the form that was nearly written. The form's own
// example is never offered, as it would name other players and numbers than the sender meant (M10).
func withOutline(problem string, form *sentence.Form) string {
	names, numbers := placeholders()
	return fmt.Sprintf(`%s The usual form is "%s"`, problem, numbers.ReplaceAllString(names.Replace(form.Example), "<number>"))
}

// IsUnknownWording reports whether a sentence came near no form, so that its note has no outline.
func IsUnknownWording(miss sentence.Miss) bool { return miss.Problem == unknownWording }

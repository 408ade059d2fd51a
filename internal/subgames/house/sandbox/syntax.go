package sandbox

import (
	"regexp"
	"strings"

	"go.starlark.net/syntax"
)

// pythonisms are the parser's messages for what Python has and Starlark lacks, each with the way out.
var pythonisms = []struct{ message, wayOut string }{
	{"got is,", `there is no "is"; write "x == None" or "x != None"`},
	{"got '**'", `there is no "**"; multiply in a "for"`},
	{"does not associate with", `comparisons cannot be chained; write "1 <= n and n <= 9"`},
	{"got import,", `there is no "import"; for chance, use roll() or pick()`},
	{"got from,", `there is no "import"; for chance, use roll() or pick()`},
	{"got try,", `there is no "try"; check first, with "if"`},
	{"got raise,", `there is no "raise"; use refuse() or fail()`},
	{"got class,", `there is no "class"; use a dict`},
	{"got del,", `there is no "del"; use .pop()`},
	{"got global,", `there is no "global"; keep what changes in the records`},
	{"got nonlocal,", `there is no "nonlocal"; keep what changes in the records`},
}

var fString = regexp.MustCompile(`(^|[\s(\[,=+])f["']`)

func syntaxFault(text string, bad syntax.Error) *Fault {
	fault, lines := &Fault{Line: int(bad.Pos.Line), Problem: bad.Msg}, strings.Split(text, "\n")
	for _, p := range pythonisms {
		if strings.Contains(bad.Msg, p.message) {
			fault.Problem = p.wayOut
			return fault
		}
	}
	switch afterString := strings.HasPrefix(bad.Msg, "got string literal"); {
	case afterString && fault.Line <= len(lines) && fString.MatchString(lines[fault.Line-1]):
		fault.Problem = `there are no f-strings; write "%s has %d" % (player, n)`
		return fault
	case afterString:
		fault.Problem += `; two strings are joined only by "+"`
	case strings.HasPrefix(bad.Msg, "got newline") && bad.Pos.Col == 1 && fault.Line > 1:
		fault.Line-- // the parser has gone past the end of the line
	}
	fault.Syntax = true
	return fault
}

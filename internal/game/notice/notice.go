package notice

import (
	"fmt"
	"strings"
)

// Frame stands above and below a notice's content. The mail reader skips what
// it encloses, so the sentences that a notice offers never run when pasted.
const Frame = "---------------------------------"

// partSize keeps a post under Mailman's 40 KB once it has headers and a footer.
// It is measured after quoted-printable encoding.
const partSize = 30_000

// A Notice is one mail from the bot, before it is addressed.
type Notice struct {
	Subject string
	Lead    Body // what happened, in a sentence or two
	Content Body
}

// Parts returns the notice itself, or several if a list would hold it as too large.
func (n Notice) Parts() []Notice {
	if mostEncoded := 4 * (n.Lead.Size() + n.Content.Size()); mostEncoded <= partSize {
		return []Notice{n}
	}
	parts, size := []Notice{{Subject: n.Subject, Lead: n.Lead}}, encodedSize(n.Lead.String())
	for line := range n.Content.lines {
		if size += encodedSize(line); size > partSize {
			parts, size = append(parts, Notice{Subject: n.Subject}), encodedSize(line)
			parts[len(parts)-1].Lead.Say("This continues the previous post.")
		}
		parts[len(parts)-1].Content.Verbatim(line)
	}
	if len(parts) > 1 {
		for i := range parts {
			parts[i].Subject += fmt.Sprintf(" (%d/%d)", i+1, len(parts))
		}
	}
	return parts
}

func encodedSize(line string) int {
	size := len(line) + len("\r\n")
	for i := range len(line) {
		if line[i] > '~' || line[i] == '=' {
			size += 2
		}
	}
	return size + size/25 // soft line breaks
}

// Text returns the whole mail body. The footer's lines close it, as they are.
func (n Notice) Text(bot string, footer ...string) string {
	var b Body
	b.Append(&n.Lead)
	if !n.Content.Empty() {
		b.Gap()
		b.Verbatim(Frame, strings.TrimRight(n.Content.String(), "\n"), Frame)
	}
	b.Say("Croupier sent this automatically. For instructions, write")
	b.Line(`"I request help." to %s.`, bot)
	if len(footer) > 0 {
		b.Gap()
		b.Verbatim(footer...)
	}
	return b.String()
}

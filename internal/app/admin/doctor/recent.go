package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"croupier/internal/mail/dkim"
	"croupier/internal/mail/imap"
	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
)

// This file examines the mail that is already in the mailbox, and sends nothing.

// recentMails is how far back doctor looks.
const recentMails = 50

func (e *Exam) recentMail(ctx context.Context, in *imap.Inbox, end imap.Position) {
	var newestFirst []mimepart.Header
	end.UID -= min(end.UID, recentMails)
	err := in.Drain(ctx, end, func(m imap.Message) error {
		mail, _ := mimepart.Parse(m.Raw) // the header is whole, though the rest may be cut off
		newestFirst = slices.Insert(newestFirst, 0, mail.Header)
		return nil
	})
	if err != nil {
		e.find("posts", Problem, "recent mail cannot be read: %v", err)
		return
	}
	// A round trip is about to give fresher evidence, after the list has perhaps been mended.
	if freshPost := e.RoundTrip > 0 && !e.config.List.HidesOwnPosts && !e.config.Shadow; !freshPost {
		e.recentPosts(newestFirst)
	}
	e.trustedServers(newestFirst)
}

// recentPosts goes by the newest post. Mail that names the bot too may be a direct copy, and shows nothing.
func (e *Exam) recentPosts(newestFirst []mimepart.Header) {
	for _, h := range newestFirst {
		ours := slices.Contains(relay.ListIDs(h), e.config.List.ID)
		if ours || isTo(h, e.config.List.Address) && !isTo(h, e.config.Bot.Address) {
			e.judge("posts", e.checkListID(h), "the latest post bears the List-Id "+e.config.List.ID)
			return
		}
	}
	e.find("posts", Skipped, "no recent mail in %s is a post; if there have been some, look in the spam folder", e.config.IMAP.Mailbox)
}

func isTo(h mimepart.Header, address string) bool {
	return slices.ContainsFunc(slices.Concat(h.Addresses("To"), h.Addresses("Cc")), func(a mimepart.Address) bool {
		return strings.EqualFold(a.Email, address)
	})
}

// checkListID checks that the daemon would take a mail for a post on its list.
func (e *Exam) checkListID(h mimepart.Header) error {
	switch ids, want := relay.ListIDs(h), e.config.List.ID; {
	case len(ids) == 0:
		return fmt.Errorf("the latest post has no List-Id, and such posts do not count; have the list add \"List-Id: <%s>\" "+
			"(for mlmmj, put that line in control/customheaders)", want)
	case !slices.Contains(ids, want):
		return fmt.Errorf("the latest post bears the List-Id %[1]q, not %[2]q, and such posts do not count; set id = %[1]q under [list]", ids[0], want)
	case e.config.Proof.ListSignature && !h.Has("DKIM-Signature"):
		return errors.New("the list does not sign its posts; set proof.list_signature = false")
	}
	return nil
}

// trustedServers warns if proof.trusted_servers has matched no recent mail.
func (e *Exam) trustedServers(newestFirst []mimepart.Header) {
	checker := dkim.Checker{TrustedServers: e.config.Proof.TrustedServers}
	if len(checker.TrustedServers) == 0 || len(newestFirst) == 0 {
		return
	}
	var servers []string
	for _, h := range newestFirst {
		for _, field := range h.Values("Authentication-Results") {
			servers = append(servers, dkim.Server(field))
		}
	}
	const effect = "so proof.trusted_servers proves nothing; players can still prove an action by DKIM or by a reply"
	switch {
	case slices.ContainsFunc(servers, checker.Trusts):
		e.find("proof", Fine, "recent mail has Authentication-Results from a trusted server")
	case len(servers) == 0:
		e.find("proof", Warning, "recent mail has no Authentication-Results, %s", effect)
	case servers[0] == "":
		e.find("proof", Warning, "this mailbox's Authentication-Results name no server, as is Microsoft's way, %s", effect)
	default:
		e.find("proof", Warning, "the latest Authentication-Results are from %q, which is not trusted, %s", servers[0], effect)
	}
}

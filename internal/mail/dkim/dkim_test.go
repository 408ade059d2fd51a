package dkim_test

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"strings"
	"testing"

	msgauth "github.com/emersion/go-msgauth/dkim"

	"croupier/internal/mail/dkim"
)

const (
	alice   = "alice@example.test"
	listID  = "List-Id: <game.lists.nomic.test>\r\n"
	ownList = "List-Id: <game.lists.example.test>\r\n"
	post    = "From: Alice <alice@example.test>\r\nMessage-ID: <1@example.test>\r\nSubject: Farewell\r\n\r\nI concede.\r\n"
)

var key = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// lookupTXT publishes one key for every domain but down.example.test.
func lookupTXT(name string) ([]string, error) {
	if strings.HasSuffix(name, "down.example.test") {
		return nil, errors.New("no answer")
	}
	return []string{"v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(key.Public().(ed25519.PublicKey))}, nil
}

// signed signs the named fields, or all of them.
func signed(t *testing.T, domain, mail string, fields ...string) string {
	t.Helper()
	var out strings.Builder
	if err := msgauth.Sign(&out, strings.NewReader(mail), &msgauth.SignOptions{Domain: domain, Selector: "s", Signer: key, HeaderKeys: fields}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func enclosing(header, inner string) string {
	return header + "Content-Type: multipart/mixed; boundary=m\r\n\r\n--m\r\nContent-Type: message/rfc822\r\n\r\n" + inner + "\r\n--m--\r\n"
}

func TestDKIM(t *testing.T) {
	genuine := signed(t, "example.test", post)
	rewritten := listID + "From: Alice via Game <game@lists.nomic.test>\r\nReply-To: alice@example.test\r\n"
	for name, c := range map[string]struct {
		mail   string
		proven bool
	}{
		"signed":                           {genuine, true},
		"saved with bare line feeds":       {strings.ReplaceAll(genuine, "\r\n", "\n"), true},
		"saved with an envelope line":      {"From alice Wed Jan  6 14:02:00 2027\n" + genuine, true},
		"signed by a subdomain":            {signed(t, "mail.example.test", post), true},
		"relayed untouched":                {signed(t, "lists.nomic.test", listID+genuine), true},
		"wrapped by the list":              {enclosing(rewritten, genuine), true},
		"unsigned":                         {post, false},
		"signed by another domain":         {signed(t, "mallory.test", post), false},
		"signed by a look-alike":           {signed(t, "notexample.test", post), false},
		"key not found":                    {signed(t, "down.example.test", post), false},
		"text changed":                     {strings.Replace(genuine, "concede", "roll", 1), false},
		"text appended":                    {genuine + "I roll.\r\n", false},
		"signed by someone else there":     {signed(t, "example.test", strings.Replace(post, "alice@", "bob@", 1)), false},
		"second From on top":               {"From: alice@example.test\r\n" + signed(t, "example.test", strings.Replace(post, "alice@", "bob@", 1)), false},
		"replayed with a second id":        {"Message-ID: <2@example.test>\r\n" + genuine, false},
		"replayed with an original id":     {listID + "X-Orig-Message-Id: <2@example.test>\r\n" + genuine, false},
		"id not signed":                    {signed(t, "example.test", post, "From", "Subject"), false},
		"genuine mail attached to forgery": {enclosing("From: alice@example.test\r\n", genuine), false},
		"wrapped forgery":                  {signed(t, "lists.nomic.test", enclosing(rewritten, post)), false},
		"signed by a list in eir domain":   {signed(t, "example.test", ownList+post), false},
		"signed by that list's host":       {ownList + signed(t, "lists.example.test", post), false},
	} {
		how, proven := dkim.Checker{LookupTXT: lookupTXT}.Author([]byte(c.mail), alice)
		if proven != c.proven || strings.Contains(how, "DKIM") != c.proven {
			t.Errorf("%s: proven = %v, by %q", name, proven, how)
		}
	}
}

func TestAuthenticationResults(t *testing.T) {
	results := func(value string) string { return "Authentication-Results: " + value + "\r\n" }
	pass := results("mx.nomic.test; dkim=pass header.d=example.test")
	for name, c := range map[string]struct {
		header string
		proven bool
	}{
		"DKIM passed":              {pass, true},
		"DMARC passed":             {results("MX.nomic.test;\r\n spf=fail smtp.mailfrom=x.test;\r\n dmarc=pass (p=NONE; sp=NONE) header.from=example.test"), true},
		"signer given as identity": {results(`mx.nomic.test; dkim=pass (2048-bit key; unprotected) header.i=@example.test header.b="a/b+"`), true},
		"one header a check":       {results("mx.nomic.test; spf=none") + pass, true},
		"through a list":           {listID + pass, true},
		"server not named":         {results("mx.mallory.test; dkim=pass header.d=example.test"), false},
		"failed":                   {results("mx.nomic.test; dkim=fail header.d=example.test"), false},
		"another domain passed":    {results("mx.nomic.test; dkim=pass header.d=mallory.test; dmarc=pass header.from=mallory.test"), false},
		"only SPF passed":          {results("mx.nomic.test; spf=pass smtp.mailfrom=example.test"), false},
		"a pass inside a comment":  {results("mx.nomic.test; spf=none (a (b); dkim=pass header.d=example.test ; c) smtp.mailfrom=x.test"), false},
		"a pass inside an address": {results(`mx.nomic.test; spf=none smtp.mailfrom="a\"; dkim=pass header.d=example.test ;"@x.test`), false},
		"supplied by the sender":   {results("mx.nomic.test; dkim=none") + "Received: from mallory.test\r\n" + pass, false},
		"list in eir own domain":   {ownList + pass, false},
	} {
		how, proven := dkim.Checker{TrustedServers: []string{"mx.nomic.test"}}.Author([]byte(c.header+post), alice)
		if proven != c.proven || strings.Contains(how, "mx.nomic.test") != c.proven {
			t.Errorf("%s: proven = %v, by %q", name, proven, how)
		}
	}
	if _, proven := (dkim.Checker{}).Author([]byte(pass+post), alice); proven {
		t.Error("results are believed though no server is named")
	}
}

func TestPassage(t *testing.T) {
	checker := dkim.Checker{LookupTXT: lookupTXT, ListDomain: "lists.nomic.test"}
	for name, c := range map[string]struct {
		mail   string
		passed bool
	}{
		"signed by the list":      {signed(t, "lists.nomic.test", listID+post), true},
		"unsigned":                {listID + post, false},
		"signed by its parent":    {signed(t, "nomic.test", listID+post), true},
		"signed by a sister":      {signed(t, "users.nomic.test", listID+post), false},
		"signed by the suffix":    {signed(t, "test", listID+post), false},
		"signed by the author":    {signed(t, "example.test", listID+post), false},
		"List-Id added later":     {listID + signed(t, "lists.nomic.test", post), false},
		"moved from another list": {listID + signed(t, "lists.nomic.test", "List-Id: <talk.lists.nomic.test>\r\n"+post), false},
	} {
		if got, err := checker.Passage([]byte(c.mail)); got != c.passed || err != nil {
			t.Errorf("%s: passed = %v, %v", name, got, err)
		}
	}
	if passed, _ := (dkim.Checker{}).Passage([]byte(post)); !passed {
		t.Error("passage is demanded though no list domain is set")
	}
}

package login

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
)

// rotatedFile keeps the newest refresh token of a provider that replaces it at
// each use. The configured one may be a credential, which is read-only.
const rotatedFile = "refresh-token.rotated"

// tokens trades the refresh token for access tokens.
type tokens struct {
	account *Account

	mu      sync.Mutex
	current *oauth2.Token
}

// credentials reads the application's registration and the refresh token that the admin gave.
func (t *tokens) credentials() (app *clientcredentials.Config, refresh string, err error) {
	settings := t.account.config.OAuth
	// oauth2.Config would leave the scopes out of a refresh. This type sends them, under any grant.
	app = &clientcredentials.Config{
		ClientID: settings.ClientID, Scopes: settings.Scopes, TokenURL: settings.TokenURL, AuthStyle: oauth2.AuthStyleInParams,
	}
	if secret := t.account.clientSecret(); secret.given() {
		if app.ClientSecret, err = secret.read(); err != nil {
			return nil, "", err
		}
		app.ClientSecret = strings.TrimSpace(app.ClientSecret)
	}
	refresh, err = t.account.refreshToken().read()
	return app, strings.TrimSpace(refresh), err
}

func (t *tokens) access(ctx context.Context) (string, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.current.Valid() {
		return t.current.AccessToken, nil
	}
	app, given, err := t.credentials()
	if err != nil {
		return "", err
	}
	refresh := t.latest(given)
	ctx, cancel := context.WithTimeout(ctx, t.account.Patience)
	defer cancel()
	app.EndpointParams = url.Values{"grant_type": {"refresh_token"}, "refresh_token": {refresh}}
	token, err := app.Token(ctx)
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		// The reply's body stays out of the error, and so out of the log.
		return "", fmt.Errorf("the provider gave no access token (%s %s); check [oauth], or authorise the bot again "+
			"(Google's refresh tokens last 7 days while the app is in Testing)",
			refusal.Response.Status, refusal.ErrorCode)
	} else if err != nil {
		return "", fmt.Errorf("refresh the access token: %w", err)
	}
	if token.RefreshToken != refresh {
		if err := t.saveRotated(given, token.RefreshToken); err != nil {
			slog.Warn("the new refresh token could not be saved", "error", err)
		}
	}
	t.current = token
	return token.AccessToken, nil
}

// forget drops an access token that a server refused before its time.
func (t *tokens) forget() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.current = nil
}

// latest returns the token that has replaced the configured one, if any has. The
// file records whose replacement it holds, so a newly configured token overrides it.
func (t *tokens) latest(given string) string {
	text, _ := os.ReadFile(filepath.Join(t.account.dir, rotatedFile)) // absent until the first rotation
	if replaces, token, _ := strings.Cut(string(text), " "); replaces == digest(given) && token != "" {
		return token
	}
	return given
}

func (t *tokens) saveRotated(given, newest string) error {
	file, err := os.CreateTemp(t.account.dir, rotatedFile+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(digest(given) + " " + newest)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(t.account.dir, rotatedFile))
}

func digest(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

package login

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"croupier/internal/config"
)

// secret is a password or token, kept in a systemd credential or else in a file.
// It is read at every login, so a changed file needs no restart.
type secret struct {
	dir        string
	key        string // the setting that names the file
	file       string
	credential string
}

func (a *Account) password() secret {
	return secret{a.dir, "login.password_file", a.config.Login.PasswordFile, "password"}
}

func (a *Account) relayPassword() secret {
	return secret{a.dir, "smtp.password_file", a.config.SMTP.PasswordFile, "smtp-password"}
}

func (a *Account) clientSecret() secret {
	return secret{a.dir, "oauth.client_secret_file", a.config.OAuth.ClientSecretFile, "client-secret"}
}

func (a *Account) refreshToken() secret {
	return secret{a.dir, "oauth.refresh_token_file", a.config.OAuth.RefreshTokenFile, "refresh-token"}
}

func (s secret) path() string {
	if credentials := os.Getenv("CREDENTIALS_DIRECTORY"); credentials != "" {
		path := filepath.Join(credentials, s.credential)
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	if s.file == "" {
		return ""
	}
	return config.Resolve(s.dir, s.file)
}

func (s secret) given() bool { return s.path() != "" }

// read returns the first line that is not blank. Its spaces stay, as a password may hold them.
func (s secret) read() (string, error) {
	path := s.path()
	if path == "" {
		return "", fmt.Errorf("%s is missing; name a file there, or supply the systemd credential %q", s.key, s.credential)
	}
	text, err := config.ReadText(path)
	if err != nil {
		return "", fmt.Errorf("%s: %w; name a file that the daemon's user can read", s.key, err)
	}
	for line := range strings.SplitSeq(string(text), "\n") {
		if strings.TrimSpace(line) != "" {
			return line, nil
		}
	}
	return "", fmt.Errorf("%s: %s is empty; put the secret on its first line", s.key, path)
}

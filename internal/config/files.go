package config

// A LoginFile is a file that logging in may need.
type LoginFile struct {
	Key string
	// Path points into the Config, where it may be empty or relative.
	Path *string
	// Credential names the systemd credential that comes before the file.
	Credential string
}

// Secret reports whether the file holds a password or a token.
func (f LoginFile) Secret() bool { return f.Credential != "" }

// LoginFiles lists every setting that names such a file.
func (c *Config) LoginFiles() []LoginFile {
	return []LoginFile{
		{"login.password_file", &c.Login.PasswordFile, "password"},
		{"smtp.password_file", &c.SMTP.PasswordFile, "smtp-password"},
		{"oauth.client_secret_file", &c.OAuth.ClientSecretFile, "client-secret"},
		{"oauth.refresh_token_file", &c.OAuth.RefreshTokenFile, "refresh-token"},
		{"login.ca_file", &c.Login.CAFile, ""},
	}
}

// CopyDirs lists the folders to which the daemon writes copies of the game in dir.
func (c Config) CopyDirs(dir string) (dirs []string) {
	if c.Replica != "" {
		dirs = append(dirs, Resolve(dir, c.Replica))
	}
	if c.Backup.Scheduled() {
		dirs = append(dirs, Resolve(dir, c.Backup.Dir))
	}
	return dirs
}

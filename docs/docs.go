// Package docs embeds the documentation, so that the public display shows the
// very pages that stand in this folder.
package docs

import "embed"

// Pages holds the Markdown files.
//
//go:embed *.md
var Pages embed.FS

package dice

import "fmt"

// A Footer closes every list post, and links the posts into a chain.
type Footer struct {
	Post        int // list posts are numbered from 1, so that a gap shows
	Part, Parts int // of a post that was split for its size
	Digest      Digest
	Used        *Secret // behind this post's draws; nil if it has none
	Next        Commitment
}

// Lines returns the footer as it is posted.
func (f Footer) Lines() []string {
	head := fmt.Sprintf("# %s post %d", Scheme, f.Post)
	if f.Parts > 1 {
		head += fmt.Sprintf(" part %d/%d", f.Part, f.Parts)
	}
	if f.Used == nil {
		return []string{head, "# next " + f.Next.String()}
	}
	return []string{head + " digest " + string(f.Digest), "# used " + f.Used.String(), "# next " + f.Next.String()}
}

package imap

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// A batch is all the mail that is in memory at once. A larger mail is a batch by itself.
const (
	batchMails = 200
	batchBytes = 1 << 20
	// slowLink is the fewest bytes a second that a fetch is given time for.
	slowLink = 16 << 10
)

type listing = imapclient.FetchMessageBuffer

// read asks for stamps and sizes first, to cut the page into batches. It never
// asks for ENVELOPE or BODYSTRUCTURE, where one malformed mail fails a whole fetch.
func (in *Inbox) read(ctx context.Context, page []imap.UID, handle func(Message) error) error {
	var listed []*listing
	err := in.exchange(ctx, in.account.Patience, func() (err error) {
		items := &imap.FetchOptions{UID: true, InternalDate: true, RFC822Size: true}
		listed, err = in.client.Fetch(imap.UIDSetNum(page...), items).Collect()
		return err
	})
	if err != nil {
		return fmt.Errorf("list new mail: %w", err)
	}
	slices.SortFunc(listed, func(a, b *listing) int { return cmp.Compare(a.UID, b.UID) })
	for i, uid := range page {
		if i >= len(listed) || listed[i].UID != uid || listed[i].InternalDate.IsZero() {
			return fmt.Errorf("list the mail with UID %d: %w", uid, errNotFetched)
		}
	}
	for len(listed) > 0 {
		count, size := 1, listed[0].RFC822Size
		for count < len(listed) && size+listed[count].RFC822Size <= min(batchBytes, in.options.MaxSize) {
			size += listed[count].RFC822Size
			count++
		}
		if err := in.readBatch(ctx, listed[:count], size, handle); err != nil {
			return err
		}
		listed = listed[count:]
	}
	return nil
}

func (in *Inbox) readBatch(ctx context.Context, batch []*listing, size int64, handle func(Message) error) error {
	bodies, failure := in.fetch(ctx, batch, size)
	for _, mail := range batch {
		raw, fetched := bodies[mail.UID]
		if !fetched {
			return fmt.Errorf("fetch the mail with UID %d: %w", mail.UID, cmp.Or(failure, errNotFetched))
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		err := handle(Message{
			Position:  Position{in.validity, uint32(mail.UID)},
			At:        mail.InternalDate.UTC(),
			Raw:       raw[:min(int64(len(raw)), in.options.MaxSize)],
			Truncated: int64(len(raw)) > in.options.MaxSize,
		})
		if err != nil {
			return err
		}
	}
	return failure
}

// errNotFetched stops a drain, since skipping a mail could lose an action. If the
// mail was deleted meanwhile, the next search leaves it out.
var errNotFetched = errors.New("the server lists it but does not give it; if this lasts, move it out of the mailbox")

// fetch returns the mail that came whole, even if the connection then broke.
// It takes one byte more than MaxSize, to tell whether there was more.
func (in *Inbox) fetch(ctx context.Context, batch []*listing, size int64) (map[imap.UID][]byte, error) {
	var uids imap.UIDSet
	for _, mail := range batch {
		uids.AddNum(mail.UID)
	}
	section := &imap.FetchItemBodySection{Peek: true}
	if size > in.options.MaxSize {
		size = in.options.MaxSize + 1
		section.Partial = &imap.SectionPartial{Size: size}
	}
	bodies := make(map[imap.UID][]byte, len(batch))
	err := in.exchange(ctx, in.account.Patience+time.Duration(size/slowLink)*time.Second, func() error {
		command := in.client.Fetch(uids, &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}})
		for reply := command.Next(); reply != nil; reply = command.Next() {
			if uid, raw, whole := body(reply, in.options.MaxSize+1); whole {
				bodies[uid] = raw
			}
		}
		return command.Close()
	})
	return bodies, err
}

// body reads one reply. go-imap ends a literal that was cut off as though it were
// complete, so only its length shows that it is whole.
func body(reply *imapclient.FetchMessageData, limit int64) (uid imap.UID, raw []byte, whole bool) {
	for item := reply.Next(); item != nil; item = reply.Next() {
		switch item := item.(type) {
		case imapclient.FetchItemDataUID:
			uid = item.UID
		case imapclient.FetchItemDataBodySection:
			if item.Literal == nil {
				continue
			}
			want := min(item.Literal.Size(), limit)
			buffer := bytes.NewBuffer(make([]byte, 0, want+bytes.MinRead))
			_, err := io.CopyN(buffer, item.Literal, want)
			raw, whole = buffer.Bytes(), err == nil
		}
	}
	return uid, raw, whole
}

package mimepart

import "bytes"

// The object identifiers of PKCS #7 signed data and of the content inside it.
var (
	signedDataOID = []byte("\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02")
	dataOID       = []byte("\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01")
)

// BER tags on the way to the content.
const (
	tagExplicit = 0xa0
	tagChunked  = 0x24
	tagOctets   = 0x04
)

// signedContent takes the text out of an opaque S/MIME signature, or returns
// nil. Mail clients write BER with indefinite lengths, which encoding/asn1
// refuses. The signature is not checked, and proves nothing.
func signedContent(ber []byte) []byte {
	if !bytes.Contains(ber[:min(len(ber), 32)], signedDataOID) {
		return nil
	}
	_, ber, _ = bytes.Cut(ber, dataOID)
	var content []byte
	for {
		tag, length, rest := cutBERHeader(ber)
		switch {
		case content == nil && (tag == tagExplicit || tag == tagChunked):
			ber = rest
		case tag == tagOctets && length <= len(rest):
			content, ber = append(content, rest[:length]...), rest[length:]
		default:
			return content
		}
	}
}

// cutBERHeader reads a tag and a length. The tag is 0 where there is none.
func cutBERHeader(ber []byte) (tag byte, length int, rest []byte) {
	if len(ber) < 2 {
		return 0, 0, nil
	}
	tag, length, rest = ber[0], int(ber[1]), ber[2:]
	if length < 0x80 {
		return tag, length, rest
	}
	digits := length - 0x80
	if digits > min(4, len(rest)) {
		return 0, 0, nil
	}
	length = 0
	for _, digit := range rest[:digits] {
		length = min(length, 1<<22)<<8 | int(digit)
	}
	return tag, length, rest[digits:]
}

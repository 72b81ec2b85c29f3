package handin

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
)

// maxHashed is how many bytes of a hand-in's files are read for its hash. Of any others,
// only the names and the sizes count.
const maxHashed = 50_000_000

// Hash returns a hash of the files of l, and of its archives that could not be searched.
// It leaves out the files of those names. If l has only skipped folders, it covers what is in those.
func (l *Listing) Hash(except []string) []byte {
	if l.Skipped != nil {
		whole := search(l.fsys, "", func(link) bool { return false })
		defer whole.Close()
		return whole.Hash(except)
	}
	links := slices.Clone(l.unsearched)
	for _, f := range l.Files {
		if !slices.Contains(except, f.Name) {
			links = append(links, f.link)
		}
	}
	h := sha256.New()
	for _, p := range l.Problems {
		fmt.Fprintln(h, p.Text)
	}
	room := int64(maxHashed)
	for _, link := range links {
		fmt.Fprintf(h, "%q %d\n", link.name, link.info.Size())
		if f, _, err := link.open(); err == nil {
			n, _ := io.CopyN(h, f, room) // a file that is torn is torn alike each time
			room -= n
			f.Close()
		}
	}
	return h.Sum(nil)
}

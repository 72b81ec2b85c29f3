package handin

import (
	"fmt"
	"io"
	"path"
	"slices"
)

// The limits of a hand-in's sources, in bytes.
const (
	maxSource  = 1_000_000 // one file
	maxSources = 8_000_000 // all of one folder's
)

// isHelper reports whether a source file may include or import name.
func isHelper(name string) bool { return slices.Contains([]string{".c", ".h", ".py"}, path.Ext(name)) }

// Sources returns f and the C and Python files beside it, by name. It leaves out
// any other that cannot be read, which the compiler will say if it matters.
func (l *Listing) Sources(f File) (map[string][]byte, error) {
	const block = 4 << 10 // even an empty file takes one of the disk
	source, err := f.Read()
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", f.Path, WithoutPath(err))
	}
	sources := map[string][]byte{f.Name: source}
	room := maxSources
	for _, other := range l.Files {
		if !other.IsBeside(f) || other.Is(f) || !isHelper(other.Name) || room <= 0 {
			continue
		}
		if source, err := other.Read(); err == nil {
			sources[other.Name] = source
			room -= max(len(source), block)
		}
	}
	return sources, nil
}

// Read returns the text of a source file.
func (f File) Read() ([]byte, error) {
	file, size, err := f.link.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if size > maxSource {
		return nil, fmt.Errorf("it has %d bytes, want at most 1 MB", size)
	}
	return io.ReadAll(io.LimitReader(file, maxSource))
}

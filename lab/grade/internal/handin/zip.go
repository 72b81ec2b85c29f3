package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of a zip, in bytes.
const (
	maxList     = 8_000_000   // its list of entries, of which each takes 46 and its name
	maxZipEntry = 100_000_000 // one entry, unpacked
	maxInMemory = 50_000_000  // all of a hand-in's zips that lie in other zips
)

// archiveName matches the end of an archive's name.
var archiveName = regexp.MustCompile(`(?i)\.(zip|rar|7z|tar|tgz|(tar\.)?(gz|bz2|xz|zst))$`)

// IsArchive reports whether name is that of a zip, or of an archive of another kind.
func IsArchive(name string) bool { return archiveName.MatchString(name) }

func isZip(name string) bool { return extension(name) == ".zip" }

// openZip opens the archive l, and returns it with its file, which must stay open. A zip
// that cannot be read in place is read into memory, out of *room.
func openZip(l link, room *int64) (*zip.Reader, fs.File, error) {
	if !isZip(l.name) {
		return nil, nil, errors.New("the only kind of archive that can be opened is a zip")
	}
	f, size, err := l.open()
	if err != nil {
		return nil, nil, err
	}
	z, err := readZip(f, size, room)
	if err != nil {
		f.Close()
		return nil, nil, err
	}
	return z, f, nil
}

func readZip(f fs.File, size int64, room *int64) (*zip.Reader, error) {
	at, ok := f.(io.ReaderAt)
	if !ok {
		*room -= size
		if *room < 0 || size < 0 {
			return nil, fmt.Errorf("it has %d bytes, and the zips inside a zip may have %d MB in all",
				size, maxInMemory/1_000_000)
		}
		data := make([]byte, size)
		if _, err := io.ReadFull(f, data); err != nil {
			return nil, err
		}
		at = bytes.NewReader(data)
	}
	list := &limitedReaderAt{ReaderAt: at, left: maxList}
	z, err := zip.NewReader(list, size)
	if errors.Is(err, zip.ErrFormat) {
		return nil, errors.New("it is no zip, or is cut short")
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	list.lifted = true
	tidy(z)
	return z, nil
}

// A limitedReaderAt keeps zip.NewReader from loading a list of any length.
type limitedReaderAt struct {
	io.ReaderAt
	left   int64
	lifted bool // the list has been read, and goroutines may share the reader
}

func (l *limitedReaderAt) ReadAt(p []byte, off int64) (int, error) {
	if !l.lifted {
		l.left -= int64(len(p))
		if l.left < 0 {
			return 0, fmt.Errorf("it has too many entries: their list may take %d MB", maxList/1_000_000)
		}
	}
	return l.ReaderAt.ReadAt(p, off)
}

// climbing starts the name that tidy gives to an entry that climbs out of its folder.
const climbing = "..%2F"

// tidy gives the entries of z names that work in an fs.FS, and keeps the last of each
// name. One that climbs stays in the folder that it starts in, for checkEntry to find.
func tidy(z *zip.Reader) {
	last := make(map[string]*zip.File)
	for _, f := range z.File {
		parts := strings.Split(withSlashes(f.Name), "/")
		for i, part := range parts {
			parts[i] = asText(part)
		}
		if i := slices.Index(parts, ".."); i >= 0 {
			parts = append(parts[:i], climbing+url.PathEscape(strings.Join(parts[i+1:], "/")))
		}
		f.Name = strings.TrimLeft(strings.Join(parts, "/"), "/")
		last[path.Clean(f.Name)] = f
	}
	z.File = slices.DeleteFunc(z.File, func(f *zip.File) bool {
		name := path.Clean(f.Name)
		return last[name] != f || name == "."
	})
}

// withSlashes returns name with a slash for each backslash that parts its folders, as in some
// zips from Windows. In Big5 and other old encodings, that byte may instead end a character.
func withSlashes(name string) string {
	if utf8.ValidString(name) {
		return strings.ReplaceAll(name, `\`, "/")
	}
	if strings.Contains(name, "/") {
		return name
	}
	b := []byte(name)
	for i := 1; i < len(b)-1; i++ {
		mayEndCharacter := b[i-1] >= utf8.RuneSelf
		startsWord := b[i+1] < utf8.RuneSelf && unicode.IsLetter(rune(b[i+1]))
		if b[i] == '\\' && (!mayEndCharacter || startsWord) {
			b[i] = '/'
		}
	}
	return string(b)
}

// checkEntry returns the reason to refuse what holds this file, if it is in a zip.
func checkEntry(info fs.FileInfo) error {
	h, inZip := info.Sys().(*zip.FileHeader)
	switch {
	case !inZip:
	case strings.HasPrefix(path.Base(h.Name), climbing):
		return fmt.Errorf("the entry %q leads out of its folder", shownName(path.Base(h.Name)))
	case h.UncompressedSize64 > maxZipEntry:
		return fmt.Errorf("the entry %q has %d bytes, want at most %d MB", path.Base(h.Name), h.UncompressedSize64,
			maxZipEntry/1_000_000)
	}
	return nil
}

// hasPassword reports whether info is of a zip's entry that is encrypted.
func hasPassword(info fs.FileInfo) bool {
	const encrypted = 1 // a bit of the flags
	h, inZip := info.Sys().(*zip.FileHeader)
	return inZip && h.Flags&encrypted != 0
}

// shownName undoes what tidy does to a name that climbs.
func shownName(name string) string {
	if shown, err := url.PathUnescape(name); err == nil && strings.HasPrefix(name, climbing) {
		return shown
	}
	return name
}

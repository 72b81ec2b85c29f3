package handin

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// A link is an entry of a folder or a zip, and all that it takes to open it.
type link struct {
	name string
	fsys fs.FS
	path string      // in fsys
	info fs.FileInfo // as its folder lists it

	origin
}

// An origin says where an entry came from.
type origin struct {
	given string // the name that the student or the site gave it
	place string // where the teacher finds it, through any zips
	rank  int64  // of two uploads, the later has the higher rank
	doubt string // why it may be another student's

	longerNames []string // as [LongerNames] gives them

	isFromSite bool // a course site has put it in a download
	isNote     bool // the site wrote it, and it may hold a link or text that the student typed
	isChosen   bool // the teacher named this very file
	isStudents bool // it lies in a student's folder of a download, so the student made it
}

// newLink returns a link to the entry of dir that info describes. place is where dir lies.
func newLink(fsys fs.FS, dir, place string, info fs.FileInfo) link {
	name := asText(info.Name())
	l := link{name: name, fsys: fsys, path: path.Join(dir, info.Name()), info: info}
	l.origin = origin{given: name, place: path.Join(place, name)}
	if viewed, ok := info.Sys().(link); ok {
		l.info, l.origin = viewed.info, viewed.origin
	}
	return l
}

// asText returns a name as it is, or with % escapes if it is not UTF-8.
func asText(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	return url.PathEscape(name)
}

// openIn is fsys.Open, but gives the true cause for a name that no fs.FS accepts.
func openIn(fsys fs.FS, name string) (fs.File, error) {
	if !utf8.ValidString(name) {
		return nil, errors.New("its name is not UTF-8; rename it, or give the zip that it came from")
	}
	return fsys.Open(name)
}

// linksIn returns the entries of dir, which lies at place, in the order of their names.
// With an error, it returns those that it could read.
func linksIn(fsys fs.FS, dir, place string) ([]link, error) {
	entries, err := readDir(fsys, dir)
	var links []link
	for _, e := range entries {
		info, infoErr := e.Info()
		if infoErr != nil {
			err = infoErr
			continue
		}
		links = append(links, newLink(fsys, dir, place, info))
	}
	slices.SortFunc(links, func(a, b link) int { return strings.Compare(a.name, b.name) })
	return links, err
}

var errTooMany = fmt.Errorf("there are more than %d entries", maxEntries)

// readDir is like fs.ReadDir, but refuses a folder of more than maxEntries.
func readDir(fsys fs.FS, name string) ([]fs.DirEntry, error) {
	f, err := openIn(fsys, name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	dir, ok := f.(fs.ReadDirFile)
	if !ok {
		return nil, errNotDir
	}
	var entries []fs.DirEntry
	for {
		more, err := dir.ReadDir(1000)
		entries = append(entries, more...)
		switch {
		case len(entries) > maxEntries:
			return nil, errTooMany
		case err == io.EOF:
			return entries, nil
		case err != nil:
			return entries, err
		}
	}
}

// stat describes what l leads to. It asks fsys only about a symbolic link, since fs.Stat
// may open the file, and to open a pipe can block for ever.
func (l link) stat() (fs.FileInfo, error) {
	switch {
	case l.info.Mode()&fs.ModeSymlink == 0:
		return l.info, nil
	case l.isStudents:
		return nil, errors.New("it is a symbolic link, which may lead to someone else's file")
	}
	return fs.Stat(l.fsys, l.path)
}

// isDir follows a symbolic link.
func (l link) isDir() bool {
	info, err := l.stat()
	return err == nil && info.IsDir()
}

// open opens a file, unless it is one that may never end, such as a pipe.
func (l link) open() (f fs.File, size int64, err error) {
	info, err := l.stat()
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("it is not a plain file")
	}
	if hasPassword(info) {
		return nil, 0, errors.New("its zip has a password")
	}
	f, err = openIn(l.fsys, l.path)
	return f, info.Size(), err
}

// enter returns the entries of a folder or a zip. The file of a zip is closed when they
// are collected.
func (l link) enter() ([]link, error) {
	if l.isDir() {
		return linksIn(l.fsys, l.path, l.place)
	}
	room := int64(maxInMemory)
	z, _, err := openZip(l, &room)
	if err != nil {
		return nil, fmt.Errorf("%q cannot be read: %w", l.name, err)
	}
	return linksIn(z, ".", l.place)
}

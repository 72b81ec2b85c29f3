// Package handin finds students' source files: in subfolders, in zips, and under
// the names that course sites give them. It writes nothing.
package handin

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// The limits of one hand-in.
const (
	maxEntries  = 50_000
	maxDepth    = 20 // of folders and zips
	maxZipDepth = 3
	maxSource   = 1_000_000 // bytes in one file
	maxSources  = 8_000_000 // and in all of one folder's
)

// A File is one of a hand-in's.
type File struct {
	Name string
	Path string // as the student or the site gave it, through any zips

	folder
	rank int64
}

// A folder is a place in a hand-in.
type folder struct {
	fsys        fs.FS
	dir         string // in fsys
	shown       string // for File.Path
	depth, zips int
	rank        int64
}

// A Listing is the files of a hand-in.
type Listing struct {
	Files []File // the shallowest first

	// Problems says what could not be searched, and why.
	Problems []error

	queue   []folder
	entries int   // listed
	zipped  int   // in the zips that were opened
	room    int64 // for zips in memory
	open    []fs.File
}

var junk = []string{"__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}

// isJunk reports whether name is hidden, or made by a system or a tool.
func isJunk(name string) bool {
	isHidden := strings.HasPrefix(name, ".") && !strings.HasPrefix(name, climbing)
	return isHidden || slices.Contains(junk, name)
}

// List searches fsys, a level at a time. The caller must Close the listing.
func List(fsys fs.FS) *Listing {
	l := &Listing{queue: []folder{{fsys: fsys, dir: "."}}, room: maxInMemory}
	for ; len(l.queue) > 0; l.queue = l.queue[1:] {
		f := l.queue[0]
		entries, err := readDir(f.fsys, f.dir, maxEntries-l.entries)
		l.entries += len(entries)
		if err != nil {
			l.problem(f.shown, err)
		}
		if l.entries > maxEntries {
			break
		}
		for _, e := range entries {
			if err := l.add(f, e); err != nil {
				l.Files, l.Problems = nil, []error{err}
				return l
			}
		}
	}
	return l
}

// Close closes the zips that were opened.
func (l *Listing) Close() {
	for _, f := range l.open {
		f.Close()
	}
}

func (l *Listing) problem(where string, err error) {
	l.Problems = append(l.Problems, fmt.Errorf("%q cannot be searched: %w", cmp.Or(where, "."), withoutPath(err)))
}

// withoutPath returns the cause of err, whose path may be the teacher's.
func withoutPath(err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return pathErr.Err
	}
	return err
}

var errTooMany = fmt.Errorf("there are more than %d entries", maxEntries)

// readDir is fs.ReadDir, but gives up after more than most entries.
func readDir(fsys fs.FS, name string, most int) (entries []fs.DirEntry, err error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	dir, ok := f.(fs.ReadDirFile)
	if !ok {
		return nil, errors.New("not a directory")
	}
	for err == nil && len(entries) <= most {
		var more []fs.DirEntry
		more, err = dir.ReadDir(1000)
		entries = append(entries, more...)
	}
	if len(entries) > most {
		return entries, errTooMany
	}
	if err == io.EOF {
		err = nil
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

// add lists an entry of parent. An error refuses the whole hand-in.
func (l *Listing) add(parent folder, e fs.DirEntry) error {
	if isJunk(e.Name()) {
		return nil
	}
	if info, err := e.Info(); err == nil {
		if err := checkEntry(info); err != nil {
			return err
		}
	}
	f := parent
	f.dir = path.Join(f.dir, e.Name())
	f.shown = path.Join(f.shown, e.Name())
	f.depth++
	if v, ok := f.fsys.(view); ok && parent.dir == "." {
		link, _, _ := v.find(e.Name())
		f.fsys, f.dir, f.shown, f.rank = link.fsys, link.path, path.Base(link.path), link.rank
	}
	var err error
	switch {
	case !e.IsDir() && !IsZip(e.Name()):
		l.Files = append(l.Files, File{e.Name(), f.shown, parent, f.rank})
		return nil
	case f.depth > maxDepth:
		err = fmt.Errorf("it is more than %d folders deep", maxDepth)
	case !e.IsDir():
		f.fsys, err = l.enterZip(f)
		f.dir = "."
		f.zips++
	}
	if err != nil {
		l.problem(f.shown, err)
	} else {
		l.queue = append(l.queue, f)
	}
	return nil
}

// enterZip opens the zip at f.dir, and checks all its entries.
func (l *Listing) enterZip(f folder) (fs.FS, error) {
	if f.zips == maxZipDepth {
		return nil, fmt.Errorf("it is more than %d zips deep", maxZipDepth)
	}
	file, _, err := openPlain(f.fsys, f.dir)
	if err != nil {
		return nil, err
	}
	l.open = append(l.open, file)
	z, err := openZip(file, &l.room)
	if err != nil {
		return nil, err
	}
	l.zipped += len(z.File)
	if l.zipped > maxEntries {
		return nil, errTooMany
	}
	for _, entry := range z.File {
		if err := checkEntry(entry.FileInfo()); err != nil {
			return nil, err
		}
	}
	return z, nil
}

// openPlain opens a file, unless it is one that may never end, such as a pipe.
func openPlain(fsys fs.FS, name string) (f fs.File, size int64, err error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("it is not a plain file")
	}
	f, err = fsys.Open(name)
	return f, info.Size(), err
}

// Find returns the files of that name that count most: of the latest, the
// shallowest. Unless there is just one, there is no telling which to mark.
func (l *Listing) Find(name string) (found []File) {
	for _, f := range l.Files {
		switch {
		case f.Name != name:
		case found == nil || f.rank > found[0].rank:
			found = []File{f}
		case f.rank == found[0].rank && f.depth == found[0].depth:
			found = append(found, f)
		}
	}
	return found
}

// isHelper reports whether a source file may include or import name.
func isHelper(name string) bool { return slices.Contains([]string{".c", ".h", ".py"}, path.Ext(name)) }

// Sources returns f and the C and Python files beside it, by name. It leaves out
// any other that cannot be read, which the compiler will say if it matters.
func (l *Listing) Sources(f File) (map[string][]byte, error) {
	source, err := f.read()
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", f.Name, withoutPath(err))
	}
	sources := map[string][]byte{f.Name: source}
	room := maxSources
	for _, other := range l.Files {
		if other.shown != f.shown || other.Name == f.Name || room <= 0 || !isHelper(other.Name) {
			continue
		}
		if source, err := other.read(); err == nil {
			sources[other.Name] = source
			room -= max(len(source), 4<<10) // even an empty file takes a block of the disk
		}
	}
	return sources, nil
}

func (f File) read() ([]byte, error) {
	file, size, err := openPlain(f.fsys, path.Join(f.dir, f.Name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if size > maxSource {
		return nil, fmt.Errorf("it has %d bytes, want at most 1 MB", size)
	}
	return io.ReadAll(io.LimitReader(file, maxSource))
}

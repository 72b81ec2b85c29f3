// Package handin finds students' source files: in subfolders, in zips, and under
// the names that course sites give them. It writes nothing.
package handin

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
)

// The limits of one hand-in.
const (
	maxEntries  = 50_000
	maxDepth    = 20 // of folders and zips
	maxZipDepth = 3
)

// A File is one of a hand-in's.
type File struct {
	Name  string
	Path  string // as the student or the site gave it, through any zips
	Place string // where the teacher finds it

	link   link
	folder *folder
}

// A folder is a place in a hand-in.
type folder struct {
	fsys        fs.FS
	dir         string // in fsys
	depth, zips int

	origin // given is the whole path from the top of the hand-in
}

// A Problem is a part of a hand-in that could not be searched.
type Problem struct {
	Place string // as in File
	Text  string // names the part and the cause
}

// A Listing is the files of a hand-in.
type Listing struct {
	Files    []File // the shallowest first
	Problems []Problem

	// Skipped has the folders that were not searched, if the hand-in has nothing else.
	Skipped []File

	// Doubt says why some of the files may be another student's, or is empty.
	Doubt string

	fsys       fs.FS
	unsearched []link // the archives and folders that have a Problem

	queue   []*folder
	entries int   // listed
	zipped  int   // in the zips that were opened
	room    int64 // for zips in memory
	open    []fs.File
}

// List searches fsys, which lies at place, a level at a time. The caller must Close the listing.
func List(fsys fs.FS, place string) *Listing {
	l := search(fsys, place, link.isSkipped)
	if l.Files != nil || l.Problems != nil {
		l.Skipped = nil
	}
	return l
}

// search lists fsys without the entries that skips is true of.
func search(fsys fs.FS, place string, skips func(link) bool) *Listing {
	top := &folder{fsys: fsys, dir: ".", origin: origin{place: place}}
	l := &Listing{fsys: fsys, queue: []*folder{top}, room: maxInMemory}
	for ; len(l.queue) > 0; l.queue = l.queue[1:] {
		f := l.queue[0]
		entries, err := linksIn(f.fsys, f.dir, f.place)
		l.entries += len(entries)
		if l.entries > maxEntries || errors.Is(err, errTooMany) {
			l.problem(f.origin, errTooMany)
			break
		}
		if err != nil {
			l.problem(f.origin, err)
		}
		for _, e := range entries {
			if skips(e) {
				l.skip(f, e)
				continue
			}
			if err := checkEntry(e.info); err != nil {
				l.Files = nil
				l.Problems = []Problem{{e.place, err.Error()}}
				return l
			}
			l.add(f, e)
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

func (l *Listing) problem(where origin, err error) {
	text := fmt.Sprintf("%q cannot be searched: %v", cmp.Or(where.given, "."), WithoutPath(err))
	l.Problems = append(l.Problems, Problem{where.place, text})
}

// WithoutPath returns the cause of err, whose path may be the teacher's.
func WithoutPath(err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return pathErr.Err
	}
	return err
}

// file returns the entry e of parent as one of the hand-in's.
func (parent *folder) file(e link) File {
	e.given = path.Join(parent.given, e.given)
	e.rank = max(e.rank, parent.rank) // all that is in an upload came with it
	e.isStudents = e.isStudents || parent.isStudents
	return File{Name: e.name, Path: e.given, Place: e.place, link: e, folder: parent}
}

// skip takes note of an entry of parent that is left out, if it is a folder.
func (l *Listing) skip(parent *folder, e link) {
	if e.info.IsDir() {
		l.Doubt = cmp.Or(l.Doubt, e.doubt)
		l.Skipped = append(l.Skipped, parent.file(e))
	}
}

// add lists an entry of parent, or puts it in the queue to be searched.
func (l *Listing) add(parent *folder, e link) {
	l.Doubt = cmp.Or(l.Doubt, e.doubt)
	file := parent.file(e)
	if !e.info.IsDir() && !IsArchive(e.name) {
		l.Files = append(l.Files, file)
		return
	}
	f, err := l.descend(parent, file.link)
	if err != nil {
		l.problem(file.link.origin, err)
		l.unsearched = append(l.unsearched, file.link)
		return
	}
	l.queue = append(l.queue, f)
}

// descend returns the folder or the archive e of parent as a folder to search.
func (l *Listing) descend(parent *folder, e link) (*folder, error) {
	f := &folder{fsys: e.fsys, dir: e.path, depth: parent.depth + 1, zips: parent.zips, origin: e.origin}
	switch {
	case f.depth > maxDepth:
		return nil, fmt.Errorf("it is more than %d folders deep", maxDepth)
	case e.info.IsDir():
		return f, nil
	case f.zips == maxZipDepth:
		return nil, fmt.Errorf("it is more than %d zips deep", maxZipDepth)
	}
	z, file, err := openZip(e, &l.room)
	if err != nil {
		return nil, err
	}
	l.open = append(l.open, file)
	l.zipped += len(z.File)
	if l.zipped > maxEntries {
		return nil, errTooMany
	}
	for _, entry := range z.File {
		if err := checkEntry(entry.FileInfo()); err != nil {
			return nil, err
		}
	}
	f.fsys, f.dir = z, "."
	f.zips++
	return f, nil
}

// Find returns the files of that name that count most: of the latest, the
// shallowest. Unless there is just one, there is no telling which to mark.
func (l *Listing) Find(name string) []File {
	var found []File
	for _, f := range l.Files {
		switch {
		case f.Name != name:
		case found == nil || found[0].IsEarlierThan(f):
			found = []File{f}
		case !f.IsEarlierThan(found[0]) && f.folder.depth == found[0].folder.depth:
			found = append(found, f)
		}
	}
	return found
}

// IsEarlierThan reports whether f came in an earlier upload than other.
func (f File) IsEarlierThan(other File) bool { return f.link.rank < other.link.rank }

// Replaces reports whether other is an earlier upload of the very same name.
func (f File) Replaces(other File) bool { return f.Name == other.Name && other.IsEarlierThan(f) }

// IsBeside reports whether f and other lie in one folder.
func (f File) IsBeside(other File) bool { return f.folder == other.folder }

// Is reports whether f and other are one file.
func (f File) Is(other File) bool { return f.IsBeside(other) && f.Name == other.Name }

// IsChosen reports whether the teacher named this very file.
func (f File) IsChosen() bool { return f.link.isChosen }

// IsNote reports whether f is a course site's own note of an attempt that has no file.
func (f File) IsNote() bool { return f.link.isNote }

package handin

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// A view is a folder whose entries lie elsewhere, perhaps under other names. It is in the
// order of their names.
//
// The Sys of an entry's FileInfo is its link. So what is known of an upload reaches [List]
// through the methods of an fs.FS, also when a caller has wrapped the view in another.
type view []link

// One returns a folder that has only the file name of fsys, which the teacher has named.
// place is where fsys lies.
func One(fsys fs.FS, name, place string) (fs.FS, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	l := newLink(fsys, ".", place, info)
	l.isChosen = true
	return view{l}, nil
}

// As returns the file that [One] gave under that name, with the C and Python files beside it.
// It returns any other fsys as it is, and so it does a file of another extension.
func As(fsys fs.FS, name string) fs.FS {
	given, _ := fsys.(view)
	i := slices.IndexFunc(given, func(l link) bool { return l.isChosen })
	if i < 0 || extension(given[i].name) != extension(name) {
		return fsys
	}
	chosen := given[i]
	chosen.name = name
	v := view{chosen}
	beside, _ := linksIn(chosen.fsys, ".", path.Dir(chosen.place)) // the compiler will say if one is missed
	for _, other := range beside {
		if isHelper(other.name) && !other.isDir() {
			v = v.add(other)
		}
	}
	return v
}

// Doubted returns fsys, which lies at place, with a reason why its files may be another
// student's. [List] gives that as the Doubt.
func Doubted(fsys fs.FS, place, reason string) fs.FS {
	entries, isView := fsys.(view)
	if !isView {
		var err error
		if entries, err = linksIn(fsys, ".", place); err != nil {
			return fsys // List reports the error, which needs review too
		}
	}
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i].doubt = reason
	}
	return entries
}

// search returns where name is in v, or would be.
func (v view) search(name string) (i int, found bool) {
	return slices.BinarySearchFunc(v, name, func(l link, name string) int { return strings.Compare(l.name, name) })
}

// add returns v with l in it. Of two links of one name, the later upload stays.
func (v view) add(l link) view {
	i, taken := v.search(l.name)
	if !taken {
		return slices.Insert(v, i, l)
	}
	if l.rank > v[i].rank {
		v[i] = l
	}
	return v
}

// find returns the link that name lies under, and its path there.
func (v view) find(name string) (l link, there string, err error) {
	first, rest, _ := strings.Cut(name, "/")
	i, found := v.search(first)
	if !found || !fs.ValidPath(name) {
		return link{}, "", &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return v[i], path.Join(v[i].path, rest), nil
}

func (v view) Open(name string) (fs.File, error) {
	if name == "." {
		root := new(viewRoot)
		for _, l := range v {
			root.entries = append(root.entries, fs.FileInfoToDirEntry(linkInfo{l.info, l}))
		}
		return root, nil
	}
	l, there, err := v.find(name)
	if err != nil {
		return nil, err
	}
	f, err := openIn(l.fsys, there)
	if err != nil || name != l.name {
		return f, err
	}
	if at, ok := f.(io.ReaderAt); ok {
		return linkFileAt{linkFile{f, l}, at}, nil
	}
	return linkFile{f, l}, nil
}

// Stat does not open the file, which would block if it were a pipe.
func (v view) Stat(name string) (fs.FileInfo, error) {
	if name == "." {
		return new(viewRoot), nil
	}
	l, there, err := v.find(name)
	if err != nil {
		return nil, err
	}
	info, err := fs.Stat(l.fsys, there)
	if err != nil || name != l.name {
		return info, err
	}
	return linkInfo{info, l}, nil
}

// A linkInfo describes an entry of a view.
type linkInfo struct {
	fs.FileInfo
	link link
}

func (i linkInfo) Name() string { return i.link.name }
func (i linkInfo) Sys() any     { return i.link }

// A linkFile is an open entry of a view.
type linkFile struct {
	fs.File
	link link
}

func (f linkFile) Stat() (fs.FileInfo, error) {
	info, err := f.File.Stat()
	if err != nil {
		return nil, err
	}
	return linkInfo{info, f.link}, nil
}

var errNotDir = errors.New("not a directory")

func (f linkFile) ReadDir(n int) ([]fs.DirEntry, error) {
	dir, ok := f.File.(fs.ReadDirFile)
	if !ok {
		return nil, errNotDir
	}
	return dir.ReadDir(n)
}

// A linkFileAt lets a zip be read in place.
type linkFileAt struct {
	linkFile
	io.ReaderAt
}

// A viewRoot is the open folder of a view, and its own FileInfo.
type viewRoot struct{ entries []fs.DirEntry }

func (r *viewRoot) ReadDir(n int) ([]fs.DirEntry, error) {
	if n <= 0 {
		n = len(r.entries)
	} else if len(r.entries) == 0 {
		return nil, io.EOF
	}
	n = min(n, len(r.entries))
	read := r.entries[:n]
	r.entries = r.entries[n:]
	return read, nil
}

func (r *viewRoot) Stat() (fs.FileInfo, error) { return r, nil }
func (*viewRoot) Read([]byte) (int, error)     { return 0, fs.ErrInvalid }
func (*viewRoot) Close() error                 { return nil }
func (*viewRoot) Name() string                 { return "." }
func (*viewRoot) Size() int64                  { return 0 }
func (*viewRoot) Mode() fs.FileMode            { return fs.ModeDir | 0o555 }
func (*viewRoot) ModTime() time.Time           { return time.Time{} }
func (*viewRoot) IsDir() bool                  { return true }
func (*viewRoot) Sys() any                     { return nil }

package handin

import (
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// A view is a folder whose entries lie elsewhere, perhaps under other names.
type view []link

// A link is one entry of a view.
type link struct {
	name string
	fsys fs.FS
	path string
	rank int64 // of two files of one name, that under the higher rank is the later
}

// add returns v with l in it, in order. Of two links of one name the later stays.
func (v view) add(l link) view {
	i, taken := slices.BinarySearchFunc(v, l.name,
		func(l link, name string) int { return strings.Compare(l.name, name) })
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
	i := slices.IndexFunc(v, func(l link) bool { return l.name == first })
	if i < 0 || !fs.ValidPath(name) {
		return link{}, "", &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return v[i], path.Join(v[i].path, rest), nil
}

func (v view) Open(name string) (fs.File, error) {
	if name == "." {
		root := new(viewRoot)
		for _, l := range v {
			info, err := v.Stat(l.name)
			if err != nil {
				return nil, err
			}
			root.entries = append(root.entries, fs.FileInfoToDirEntry(info))
		}
		return root, nil
	}
	l, there, err := v.find(name)
	if err != nil {
		return nil, err
	}
	f, err := l.fsys.Open(there)
	if err == nil && path.Base(there) != path.Base(name) {
		f = renamedFile{f, path.Base(name)}
	}
	return f, err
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
	return rename(info, path.Base(name)), err
}

func rename(info fs.FileInfo, name string) fs.FileInfo {
	if info == nil {
		return nil
	}
	return renamed{info, name}
}

type renamedFile struct {
	fs.File
	name string
}

func (f renamedFile) Stat() (fs.FileInfo, error) {
	info, err := f.File.Stat()
	return rename(info, f.name), err
}

type renamed struct {
	fs.FileInfo
	name string
}

func (r renamed) Name() string { return r.name }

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

// One returns a folder that has only the entry name of fsys.
func One(fsys fs.FS, name string) fs.FS { return view{{name: name, fsys: fsys, path: name}} }

// WithHelpers is [One], with the C and Python files beside name too.
func WithHelpers(fsys fs.FS, name string) fs.FS {
	v := view{{name: name, fsys: fsys, path: name}}
	beside, _ := names(fsys, ".") // the compiler will say if one is missed
	for _, other := range beside {
		if info, err := fs.Stat(fsys, other); err == nil && !info.IsDir() && isHelper(other) {
			v = v.add(link{name: other, fsys: fsys, path: other})
		}
	}
	return v
}

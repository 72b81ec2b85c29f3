package handin

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A Student is one member of a class, or with nil Files an entry that fits none.
type Student struct {
	Name, ID string
	Files    fs.FS
}

// A student is a Student whose files are still being gathered.
type student struct {
	Student
	files  view
	joined bool // as in siteName
}

// Class returns the students of a download in the order of their entries, and then
// the entries that fit none.
func Class(download fs.FS) ([]Student, error) {
	if v, ok := download.(view); ok && len(v) == 1 && IsZip(v[0].name) { // the zip is the download
		z, err := enter(download, v[0].name)
		if err != nil {
			return nil, err
		}
		download = z
	}
	c := class{byID: make(map[string]*student)}
	if err := c.read(download, ".", "", 0); err != nil {
		return nil, err
	}
	cutAssignment(slices.DeleteFunc(slices.Clone(c.students), func(s *student) bool { return !s.joined }))
	var all []Student
	for _, s := range c.students {
		if s.Files == nil {
			s.Files = s.files
		}
		all = append(all, s.Student)
	}
	return append(all, c.strays...), nil
}

// enter returns the folder or the zip at name. The file of a zip is closed when the
// result is collected.
func enter(fsys fs.FS, name string) (fs.FS, error) {
	if isDir(fsys, name) {
		return fs.Sub(fsys, name)
	}
	f, _, err := openPlain(fsys, name)
	if err != nil {
		return nil, err
	}
	room := int64(maxInMemory)
	z, err := openZip(f, &room)
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%q cannot be read: %w", name, err)
	}
	return z, nil
}

// isDir follows a link.
func isDir(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.IsDir()
}

type class struct {
	students []*student
	byID     map[string]*student // those named by a site
	strays   []Student
}

// names returns the entries of dir, without the junk.
func names(fsys fs.FS, dir string) ([]string, error) {
	entries, err := readDir(fsys, dir, maxEntries)
	var names []string
	for _, e := range entries {
		isUpload := fromSite(e.Name()) && !strings.HasPrefix(e.Name(), "._")
		if isUpload || !isJunk(e.Name()) {
			names = append(names, e.Name())
		}
	}
	return names, err
}

func fromSite(name string) bool { _, ok := parse(name); return ok }

// holders returns those of the entries of dir that may hold a student's files.
func holders(fsys fs.FS, dir string, entries []string) []string {
	return slices.DeleteFunc(slices.Clone(entries), func(name string) bool {
		return !fromSite(name) && !IsZip(name) && !isDir(fsys, path.Join(dir, name))
	})
}

// read adds the entries of dir, with prefix before each name that a site gave.
func (c *class) read(fsys fs.FS, dir, prefix string, depth int) error {
	entries, err := names(fsys, dir)
	if err != nil {
		return err
	}
	holding := holders(fsys, dir, entries)
	for _, entry := range entries {
		at := path.Join(dir, entry)
		site, ok := parse(entry)
		switch {
		case ok:
			site.name = prefix + site.name
			c.addToStudent(site, fsys, at)
		case !IsZip(entry) && !isDir(fsys, at):
			c.strays = append(c.strays, Student{Name: path.Join(dir, shownName(entry))})
		case len(holding) == 1 && depth < maxZipDepth && c.readWrapped(fsys, at, depth):
		case IsZip(entry) && !isDir(fsys, at):
			name := stem(entry)
			if _, taken := slices.BinarySearch(entries, name); taken {
				name = entry
			}
			c.students = append(c.students,
				&student{Student: Student{Name: name}, files: view{{name: entry, fsys: fsys, path: at}}})
		default:
			// A folder of nothing but Moodle's entries comes of a / in a student's name.
			inner, _ := names(fsys, at) // List reports any error
			if len(inner) > 0 && !slices.ContainsFunc(inner,
				func(name string) bool { return !moodle.MatchString(name) }) {
				c.read(fsys, at, prefix+entry+"/", depth)
				continue
			}
			files, _ := fs.Sub(fsys, at) // at is valid, since it was opened
			c.students = append(c.students, &student{Student: Student{Name: entry, Files: files}})
		}
	}
	return nil
}

// readWrapped reads the folder or zip at name as the class itself, if it looks like
// that and not like one student's, and reports whether it did.
func (c *class) readWrapped(fsys fs.FS, name string, depth int) bool {
	inside, err := enter(fsys, name)
	if err != nil {
		return false
	}
	inner := class{byID: c.byID}
	err = inner.read(inside, ".", "", depth+1)
	isClass := len(inner.students) >= 2 || len(inner.byID) > 0
	if err != nil || !isClass {
		return false
	}
	c.students, c.strays = append(c.students, inner.students...), append(c.strays, inner.strays...)
	return true
}

// addToStudent gives the entry at name to the student whom the site has named.
func (c *class) addToStudent(site siteName, fsys fs.FS, name string) {
	s := c.byID[site.id]
	if s == nil {
		s = &student{Student: Student{Name: site.name, ID: site.id}, joined: site.joined}
		c.students, c.byID[site.id] = append(c.students, s), s
	}
	if site.file != "" && fs.ValidPath(site.file) && site.file != "." {
		s.files = s.files.add(link{site.file, fsys, name, site.rank})
	} else if isDir(fsys, name) {
		inner, err := names(fsys, name)
		for _, file := range inner {
			s.files = s.files.add(link{file, fsys, path.Join(name, file), site.rank})
		}
		if err != nil { // for List to report
			s.files = s.files.add(link{path.Base(name), fsys, name, site.rank})
		}
	}
}

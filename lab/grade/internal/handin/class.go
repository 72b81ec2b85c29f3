package handin

import (
	"io/fs"
	"slices"
	"strings"
)

// A Student is one member of a class, or with nil Files an entry that fits none.
type Student struct {
	Name, ID string
	Layout   string // empty for an entry that fits none
	Files    fs.FS
}

// Class returns the students of a download, which lies at place, and then the entries
// that fit none. The download may be a zip, as [One] gives it.
func Class(download fs.FS, place string) ([]Student, error) {
	entries, err := linksIn(download, ".", place)
	isArchive := len(entries) == 1 && entries[0].isChosen && IsArchive(entries[0].name)
	if isArchive { // and not a folder with one student's archive in it
		entries, err = entries[0].enter()
	}
	if err != nil {
		return nil, err
	}
	students, strays := readClass(entries, 0)
	return append(students, strays...), nil
}

// readClass decides the layout of entries, and reads them all by it. depth is the number
// of folders and zips that the class is wrapped in.
func readClass(entries []link, depth int) (students, strays []Student) {
	entries = slices.DeleteFunc(entries, isMacCopy)
	if readSite(entries).uploads == nil && depth < maxZipDepth {
		if students, strays = readWrapped(entries, depth); students != nil {
			return students, strays
		}
	}
	named := withSlashedNames(entries)
	site := readSite(named)
	if site.uploads == nil {
		return readPlain(entries)
	}
	added, strays := readPlain(site.others(named))
	return append(site.students(), added...), strays
}

// isMacCopy reports whether l is what a Mac keeps beside a file, under almost its name.
func isMacCopy(l link) bool { return strings.HasPrefix(l.name, "._") }

// readWrapped returns the class that lies in the only folder or zip of entries. It returns
// none if there is no such entry, or if it looks like one student's.
func readWrapped(entries []link, depth int) (students, strays []Student) {
	var wrappers []link
	for _, e := range entries {
		switch {
		case e.isJunk():
		case isZip(e.name) || e.isDir():
			wrappers = append(wrappers, e)
		default:
			strays = append(strays, stray(e))
		}
	}
	if len(wrappers) != 1 {
		return nil, nil
	}
	inside, err := wrappers[0].enter()
	if err != nil {
		return nil, nil // it is then a student's, whose report gives the cause
	}
	students, moreStrays := readClass(inside, depth+1)
	if len(students) == 1 && students[0].Layout == Folders {
		return nil, nil
	}
	return students, append(moreStrays, strays...)
}

// readPlain makes a student of each folder and each archive.
func readPlain(entries []link) (students, strays []Student) {
	uses := make(map[string]int)
	for _, e := range entries {
		uses[plainName(e)]++
	}
	for _, e := range entries {
		s := Student{Name: plainName(e), Layout: Folders}
		if uses[s.Name] > 1 {
			s.Name = e.name
		}
		switch {
		case e.isJunk():
			continue
		case e.isDir():
			s.Files = view{}.addFolder(e)
		case IsArchive(e.name):
			s.Files = view{e}
		default:
			strays = append(strays, stray(e))
			continue
		}
		students = append(students, s)
	}
	return students, strays
}

// plainName returns the name of the student whose folder or archive e is.
func plainName(e link) string {
	if e.isDir() {
		return e.name
	}
	return archiveName.ReplaceAllString(e.name, "")
}

func stray(e link) Student { return Student{Name: shownName(e.name)} }

// addFolder returns v with the entries of dir, which all came in one upload.
func (v view) addFolder(dir link) view {
	entries, err := dir.enter()
	if err != nil {
		return v.add(dir) // for List to report
	}
	for _, e := range entries {
		e.rank = dir.rank
		e.isStudents = true
		v = v.add(e)
	}
	return v
}

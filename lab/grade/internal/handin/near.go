package handin

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
)

// NearMiss returns the file that was likeliest meant as name, and reports whether there
// is one. A document is less likely than any other file.
func (l *Listing) NearMiss(name string) (File, bool) {
	var document []File
	for _, part := range []string{name, stem(name)} {
		for _, f := range l.Files {
			switch {
			case f.Name == name || !hasWords(f.Name, squash(part)):
			case IsDocument(f.Name):
				document = append(document, f)
			default:
				return f, true
			}
		}
	}
	if document == nil {
		return File{}, false
	}
	return document[0], true
}

// IsNear reports whether the file name may have been meant as want.
func IsNear(name, want string) bool { return hasWords(name, squash(stem(want))) }

// hasWords reports whether part begins at the start of a word of name, as "nim" does
// in "Fay_Nim.py" and "FayNim.py" but not in "animal.py".
func hasWords(name, part string) bool {
	previous := ' '
	for i, c := range name {
		isHump := unicode.IsLower(previous) && unicode.IsUpper(c)
		startsWord := !unicode.IsLetter(previous) || isHump
		if startsWord && strings.HasPrefix(squash(name[i:]), part) {
			return true
		}
		previous = c
	}
	return false
}

// squash returns the letters and digits of name, in lower case.
func squash(name string) string {
	isMark := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isMark), "")
}

// stem returns name without its extension.
func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// extension returns that of name, in lower case.
func extension(name string) string { return strings.ToLower(path.Ext(name)) }

var (
	languages = strings.Fields(".c .py .go .cpp .cc .cxx .java .js .ts .rs .cs .rb .kt .swift .ipynb")
	documents = strings.Fields(".pdf .doc .docx .odt .rtf .png .jpg .jpeg .exe .out .o .pyc .html")
)

// IsSource reports whether name is that of a source file in some language.
func IsSource(name string) bool { return slices.Contains(languages, extension(name)) }

// IsDocument reports whether name is that of a file that no renaming would make a source file.
func IsDocument(name string) bool { return slices.Contains(documents, extension(name)) }

// MayBeWork reports whether name is that of a source file, or of an archive that may hold one.
func MayBeWork(name string) bool { return IsSource(name) || IsArchive(name) }

const useClass = "to mark a whole class, use -class"

// WhichOf says what is wrong with having several files of one name, and what to do.
func WhichOf(files []File) (problem, advice string) {
	problem = fmt.Sprintf("there is more than one %s: %q, %q", files[0].Name, files[0].Path, files[1].Path)
	if len(files) > 2 {
		problem += fmt.Sprintf(" and %d more", len(files)-2)
	}
	return problem, "keep one; " + useClass
}

// Advice says what to do about f, which was handed in where another file is missing.
// question is for the advice on another language, which is any but those of the extensions.
func (f File) Advice(question string, extensions ...string) string {
	switch {
	case f.IsNote():
		return "hand in the source file"
	case readSite([]link{f.link}).uploads != nil:
		return "a course site has named it; " + useClass
	case IsSource(f.Name) && !slices.Contains(extensions, extension(f.Name)):
		return "to check another language, give the command that runs it, as in grade -q " + question + " ./program"
	case IsDocument(f.Name):
		return "hand in the source file"
	}
	return "rename it"
}

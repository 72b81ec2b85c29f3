package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
)

// tree returns files from their names, each perhaps followed by = and its content.
func tree(entries ...string) fstest.MapFS {
	files := make(fstest.MapFS)
	for _, e := range entries {
		name, data, _ := strings.Cut(e, "=")
		files[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return files
}

// oddHeaders are those of a zip's entries that cannot be used, by the content that stands for each.
var oddHeaders = map[string]zip.FileHeader{
	"huge":   {UncompressedSize64: 300e6},
	"secret": {Flags: 1},
	"lzma":   {Method: 14},
}

// zipped is tree as the bytes of a zip.
func zipped(entries ...string) string {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for _, e := range entries {
		name, data, _ := strings.Cut(e, "=")
		if header, ok := oddHeaders[data]; ok {
			header.Name = name
			z.CreateRaw(&header)
		} else {
			w, _ := z.CreateHeader(&zip.FileHeader{Name: name})
			w.Write([]byte(data))
		}
	}
	z.Close()
	return b.String()
}

// found returns the path and content of the file that would be marked, or why there is none.
func found(t *testing.T, fsys fs.FS, name string) string {
	l := List(fsys, "")
	defer l.Close()
	files := l.Find(name)
	if len(files) > 1 {
		problem, advice := WhichOf(files)
		return problem + "; " + advice
	}
	if files == nil {
		why := "there is no " + name
		if near, ok := l.NearMiss(name); ok {
			why += fmt.Sprintf(", but there is %q; %s", near.Path, near.Advice("q1", ".c"))
		}
		var problems []string
		for _, p := range l.Problems {
			problems = append(problems, p.Text)
		}
		return fmt.Sprint(why, problems)
	}
	sources, err := l.Sources(files[0])
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s=%s of %d", files[0].Path, sources[name], len(sources))
}

func TestFind(t *testing.T) {
	const file = "lab7q1.c"
	many := make([]string, 4000)
	for i := range many {
		many[i] = fmt.Sprint(strings.Repeat("n", 2000), i)
	}
	tests := []struct {
		reason string
		files  fs.FS
		want   string
	}{
		{"the shallowest", tree("src/lab7q1.c=new", "src/game.h", "src/a.pdf", "other.h", "src/old/lab7q1.c=old"),
			"src/lab7q1.c=new of 2"},
		{"a Mac's zip", tree("a.ZIP=" + zipped("__MACOSX/lab7q1.c", "x/._lab7q1.c", "x/lab7q1.c=it")),
			"a.ZIP/x/lab7q1.c=it of 1"},
		{"an old Windows zip", tree("a.zip=" + zipped("Jos\x82\\lab7q1.c=it")), "a.zip/Jos%82/lab7q1.c=it of 1"},
		{"an entry added again", tree("a.zip=" + zipped("lab7q1.c=old", "./lab7q1.c=new", "/")),
			"a.zip/lab7q1.c=new of 1"},
		{"a zip in a zip", tree("a.zip=" + zipped("b.zip="+zipped("lab7q1.c=it"))), "a.zip/b.zip/lab7q1.c=it of 1"},
		{"beside a torn zip", tree("lab7q1.c=it", "a.zip=PK"), "lab7q1.c=it of 1"},
		{"two at one depth", tree("a/lab7q1.c", "b/lab7q1.c", "c/lab7q1.c"),
			`"a/lab7q1.c", "b/lab7q1.c" and 1 more; keep one; to mark a whole class, use -class`},
		{"a download", tree("fay_12_34_lab7q1.c"), "use -class"},
		{"the student's own name", tree("Fay_lab7q1.c"), `there is "Fay_lab7q1.c"; rename it`},
		{"another language", tree("lab7q1.go"),
			`"lab7q1.go"; to check another language, give the command that runs it, as in grade -q q1 ./program[]`},
		{"a document", tree("lab7q1.pdf"), "hand in the source file[]"},
		{"a Mac's leavings", tree("._lab7q1.c", ".git/lab7q1.c"), "there is no lab7q1.c[]"},
		{"a torn zip", tree("a.zip=" + zipped("lab7q1.c")[:50]), "no zip, or is cut short"},
		{"a huge entry", tree("a.zip=" + zipped("lab7q1.c", "film=huge")), `"film" has 300000000 bytes`},
		{"an entry that climbs", tree("a.zip=" + zipped("lab7q1.c", "a/../../x")), `"../../x" leads out`},
		{"a password", tree("a.zip=" + zipped("lab7q1.c=secret")), "a.zip/lab7q1.c cannot be read: its zip has a password"},
		{"an unknown compression", tree("a.zip=" + zipped("lab7q1.c=lzma")), "unsupported compression"},
		{"beside such entries", tree("a.zip=" + zipped("lab7q1.c=it", "a.pdf=lzma", "b.h=secret")), "=it of 1"},
		{"another kind of archive", tree("a.tar.gz"), `"a.tar.gz" cannot be searched: the only kind`},
		{"a source before a document", tree("Lab7Q1.c.pdf", "lab7q1.txt"), `"lab7q1.txt"; rename it`},
		{"a long list", tree("a.zip=" + zipped(many...)), "too many entries"},
		{"zips too deep", tree("a.zip=" + zipped("b.zip="+zipped("c.zip="+zipped("d.zip="+zipped(file))))),
			"more than 3 zips deep"},
		{"folders too deep", tree(strings.Repeat("a/", 21) + file), "more than 20 folders deep"},
		{"a large source", tree(file + "=" + strings.Repeat(" ", 1e6+1)), "1000001 bytes"},
		{"a pipe", fstest.MapFS{file: {Mode: fs.ModeNamedPipe}}, "not a plain file"},
	}
	for _, tt := range tests {
		if got := found(t, tt.files, file); !strings.Contains(got, tt.want) {
			t.Errorf("%s: found %q, want %q", tt.reason, got, tt.want)
		}
	}
	expect.Equal(t, found(t, tree("animal.py", "minimum.py"), "nim.py"), "there is no nim.py[]",
		"what is found among animals")
}

func TestAsAddsTheHelpers(t *testing.T) {
	folder := tree("lab7q1.c=it", "game.h", "notes.txt", "old/other.h")
	files, err := One(folder, "lab7q1.c", "")
	expect.OK(t, err)
	files = As(files, "lab7q1.c")
	expect.Equal(t, found(t, files, "lab7q1.c"), "lab7q1.c=it of 2", "the file with its helpers")
}

func TestZipsInMemoryShareALimit(t *testing.T) {
	inner := zipped("lab7q1.c")
	data := strings.NewReader(zipped("a.zip=" + inner))
	outer, err := zip.NewReader(data, data.Size())
	expect.OK(t, err)
	room := int64(2*len(inner) - 1)
	one, err := One(outer, "a.zip", "")
	expect.OK(t, err)
	l := one.(view)[0]
	_, _, err = openZip(l, &room)
	expect.OK(t, err)
	_, _, err = openZip(l, &room)
	expect.Error(t, err, nil, "the zips inside a zip may have", "opening a second zip")
}

func TestViewIsAnFS(t *testing.T) {
	const jo = "Jo_1_assignsubmission_file"
	students, err := Class(tree(jo+"/src/lab7q1.c=a", jo+"_nim.py=b", jo+"_old/nim.py=c"), "")
	expect.OK(t, err)
	expect.OK(t, fstest.TestFS(students[0].Files, "src/lab7q1.c", "nim.py", "old/nim.py"))
}

func TestAStudentsZipIsReadInPlace(t *testing.T) {
	students, err := Class(tree("jo_11_99_a.zip="+zipped("lab7q1.c")), "")
	expect.OK(t, err)
	l := List(students[0].Files, "")
	defer l.Close()
	expect.Equal(t, l.room, maxInMemory, "the memory that is left for zips")
}

// onlyOpen is a caller's wrapper with no method but Open. To open a pipe fails the test.
type onlyOpen struct {
	t     *testing.T
	files fs.FS
}

func (o onlyOpen) Open(name string) (fs.File, error) {
	if info, err := fs.Stat(o.files, name); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		o.t.Errorf("the pipe %s was opened", name)
	}
	return o.files.Open(name)
}

func TestAPipeIsNeverOpened(t *testing.T) {
	download := tree("al/lab7q1.c=al")
	for _, name := range []string{"al/game.h", "al/old.zip", "bo/lab7q1.c", "cy.zip"} {
		download[name] = &fstest.MapFile{Mode: fs.ModeNamedPipe}
	}
	expect.Equal(t, describe(t, onlyOpen{t, download}), []string{
		"al||lab7q1.c=al of 1",
		"bo||lab7q1.c cannot be read: it is not a plain file",
		`cy||there is no lab7q1.c["cy.zip" cannot be searched: it is not a plain file]`,
	}, "the class")
}

func TestAWrappedHandInKeepsItsOrder(t *testing.T) {
	students, err := Class(tree("jo_11_98_lab7q1.c=old", "jo_11_99_a.zip="+zipped("x/lab7q1.c=new")), "")
	expect.OK(t, err)
	got := found(t, onlyOpen{t, students[0].Files}, "lab7q1.c")
	expect.Equal(t, got, "jo_11_99_a.zip/x/lab7q1.c=new of 1", "the file to mark")
}

func TestHelpersShareALimit(t *testing.T) {
	files := tree("lab7q1.c")
	large := &fstest.MapFile{Data: make([]byte, maxSource)}
	for i := range 10 {
		files[fmt.Sprint(i, ".h")] = large
	}
	expect.Equal(t, found(t, files, "lab7q1.c"), "lab7q1.c= of 9", "the file with its helpers")
}

// endless is a folder that never runs out of entries.
type endless struct{ *viewRoot }

func (e endless) Open(string) (fs.File, error)       { return e, nil }
func (endless) ReadDir(n int) ([]fs.DirEntry, error) { return make([]fs.DirEntry, n), nil }

func TestTooManyEntries(t *testing.T) {
	_, err := Class(endless{}, "")
	expect.Error(t, err, errTooMany, "50000", "Class")
}

func TestOnlyTheTeachersLinksAreFollowed(t *testing.T) {
	dir := t.TempDir()
	expect.OK(t, os.CopyFS(dir, tree("elsewhere/lab7q1.c=it", "class/bo/x/y")))
	for name, target := range map[string]string{"al": "../elsewhere", "bo/x/lab7q1.c": "../../../elsewhere/lab7q1.c"} {
		if err := os.Symlink(target, filepath.Join(dir, "class", name)); err != nil {
			t.Skip(err)
		}
	}
	got := describe(t, os.DirFS(filepath.Join(dir, "class")))
	expect.Equal(t, got, []string{
		"al||lab7q1.c=it of 1",
		"bo||x/lab7q1.c cannot be read: it is a symbolic link, which may lead to someone else's file",
	}, "the class")
	own := os.DirFS(filepath.Join(dir, "class", "bo"))
	expect.Equal(t, found(t, own, "lab7q1.c"), "x/lab7q1.c=it of 1", "a folder that is in no download")
}

func TestPlace(t *testing.T) {
	const entry = "all/Jo_1_assignsubmission_file/a.zip"
	download, err := One(tree("all.zip="+zipped(entry+"="+zipped("x/lab7q1.c"))), "all.zip", "home")
	expect.OK(t, err)
	students, err := Class(download, "unused")
	expect.OK(t, err)
	l := List(students[0].Files, "unused")
	defer l.Close()
	expect.Equal(t, l.Files[0].Place, "home/all.zip/"+entry+"/x/lab7q1.c", "the place")
}

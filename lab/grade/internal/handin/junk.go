package handin

import (
	"slices"
	"strings"
)

// This file says which entries are passed over.

var junk = strings.Fields("__MACOSX __pycache__ site-packages node_modules CMakeFiles Thumbs.db desktop.ini")

// editorsFolders are hidden, but an editor may put a beginner's new file there.
var editorsFolders = []string{".venv", ".vscode"}

// isJunk reports whether l is hidden, or made by a system or a tool. Such an entry is no student.
func (l link) isJunk() bool {
	isHidden := strings.HasPrefix(l.name, ".") && !strings.HasPrefix(l.name, climbing)
	return isHidden || slices.Contains(junk, l.name)
}

// isSkipped reports whether l is left out when a hand-in is searched.
func (l link) isSkipped() bool {
	isEditorsFolder := l.info.IsDir() && slices.Contains(editorsFolders, l.name)
	return l.isJunk() && !isEditorsFolder
}

package proc

import "os"

// A Jail is all that a process and its children may reach of the file system, besides the
// system's own programs and libraries. Where the kernel can, it also denies them the
// network, and signals to any other process.
//
// A Jail may hold many processes in turn, and is for one goroutine at a time.
type Jail struct {
	Own      string   // the one folder that they may change
	Readable []string // other files and folders; one that does not exist is skipped

	rules *os.File // the kernel's copy, which is made for the first process
}

// Close frees what the kernel holds for j, which may be nil.
func (j *Jail) Close() {
	if j != nil && j.rules != nil {
		j.rules.Close()
		j.rules = nil
	}
}

package proc

// A Jail is all that a process and its children may reach of the file system, besides the
// system's own programs and libraries. Where the kernel can, it also denies them the
// network, and signals to any other process.
type Jail struct {
	Own      string   // the one folder that they may change
	Readable []string // other files and folders; one that does not exist is skipped
}

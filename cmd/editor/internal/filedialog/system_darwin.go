package filedialog

// prepareThread has nothing to do: the library passes the dialog to the main thread.
func prepareThread() (release func()) { return func() {} }

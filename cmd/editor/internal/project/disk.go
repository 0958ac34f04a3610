package project

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"

	"raysmith/pkg/level"
)

// BackupSuffix is added to a file's name for the version that a save replaced.
const BackupSuffix = ".bak"

// Warning is an error after which the job was done all the same.
type Warning struct{ error }

// Succeeded reports whether err is nil or a Warning.
func Succeeded(err error) bool {
	_, warned := errors.AsType[Warning](err)
	return err == nil || warned
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// readFile reads no more than it takes to see that a file passes the limit.
func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, level.MaxFileBytes+1))
}

// replaceFile writes a file, and keeps what was there as a backup.
func replaceFile(path string, data []byte) error {
	previous, readErr := readFile(path)
	if err := level.WriteFile(path, data); err != nil {
		return err
	}
	if readErr != nil || bytes.Equal(previous, data) {
		return nil
	}
	return backUp(path, previous)
}

// backUp gives the backup the permissions of the file, which may be private.
func backUp(path string, previous []byte) error {
	info, err := os.Stat(path)
	if err == nil {
		err = level.WriteFile(path+BackupSuffix, previous)
	}
	if err == nil {
		err = os.Chmod(path+BackupSuffix, info.Mode().Perm())
	}
	if err != nil {
		return Warning{fmt.Errorf("saved, but without a backup of the version before: %w", err)}
	}
	return nil
}

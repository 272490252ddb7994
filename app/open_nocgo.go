//go:build !cgo

package app

import (
	"context"
	"errors"
)

func openWindow(context.Context, windowOptions) error {
	return errors.New("this build has no window, because it was made without cgo")
}

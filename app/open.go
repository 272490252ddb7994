//go:build cgo

package app

import (
	"context"
	"errors"
)

func openWindow(context.Context, windowOptions) error {
	return errors.New("the window is not built yet")
}

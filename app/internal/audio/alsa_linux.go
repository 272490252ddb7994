//go:build cgo

package audio

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int error, const char *format, ...) {}
static void hush(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// Without a sound device, ALSA would fill the terminal with complaints.
func init() { C.hush() }

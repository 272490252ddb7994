//go:build cgo

package ui

/*
#include <stdarg.h>
#include <stdio.h>

// cimgui-go's archive was built against glibc 2.38, which renamed sscanf. Older systems lack the name.
__attribute__((weak)) int __isoc23_sscanf(const char *text, const char *format, ...) {
	va_list values;
	va_start(values, format);
	int count = vsscanf(text, format, values);
	va_end(values);
	return count;
}
*/
import "C"

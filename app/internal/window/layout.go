//go:build cgo

package window

/*
// Two functions of the archive that cimgui-go links in. Its Go binding can't pass a null string.
void *igGetIO_Nil(void);
void wrap_ImGuiIO_SetIniFilename(void *io, const char *name);
*/
import "C"

// keepLayoutInMemory stops Dear ImGui from writing imgui.ini to the working directory.
func keepLayoutInMemory() { C.wrap_ImGuiIO_SetIniFilename(C.igGetIO_Nil(), nil) }

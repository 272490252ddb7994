//go:build cgo

package window

/*
typedef void (*GLFWkeyfun)(void *window, int key, int scancode, int action, int mods);
typedef void (*GLFWcharfun)(void *window, unsigned int codepoint);
GLFWkeyfun glfwSetKeyCallback(void *window, GLFWkeyfun callback);
GLFWcharfun glfwSetCharCallback(void *window, GLFWcharfun callback);
void screeKeyChanged(void *window, int key, int scancode, int action, int mods);
void screeCharTyped(void *window, unsigned int codepoint);
*/
import "C"

import (
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Dear ImGui's backend names a key by its unshifted character if a US keyboard has that, and else by
// its place. That loses + in Germany, and 4 and the full stop in France. So any key that means a
// digit, +, - or a full stop in the user's layout also presses that key of the keypad, which is the
// same in all layouts, and the shortcuts listen there.
var keyboard struct {
	// held has what each key that is down stands for.
	held map[glfw.Key]imgui.Key
	// last is what the latest key stood for.
	last imgui.Key
	// chorded is the latest key that is no modifier, for as long as it is down, and otherwise 0.
	chorded glfw.Key
}

var signs = map[string]imgui.Key{"+": imgui.KeyKeypadAdd, "-": imgui.KeyKeypadSubtract, ".": imgui.KeyKeypadDecimal}

// followLayout must come before the backend's callbacks, which then call these for all its windows.
// The binding's own would panic on a window that it did not make.
func followLayout(native *glfw.Window) {
	keyboard.held = map[glfw.Key]imgui.Key{}
	C.glfwSetKeyCallback(native.Handle(), C.GLFWkeyfun(C.screeKeyChanged))
	C.glfwSetCharCallback(native.Handle(), C.GLFWcharfun(C.screeCharTyped))
}

// standsFor returns what a key means, or imgui.KeyNone. Its name is what it types without Shift.
func standsFor(key glfw.Key, name string, shift bool) imgui.Key {
	digitRow := key >= glfw.Key0 && key <= glfw.Key9
	switch {
	case key == glfw.KeyKPEnter:
		return imgui.KeyEnter
	case key >= glfw.KeyKP0 && key <= glfw.KeyKPEqual: // the backend has pressed it
		return imgui.KeyNone
	case len(name) == 1 && name >= "0" && name <= "9":
		if shift {
			return imgui.KeyNone
		}
		return imgui.KeyKeypad0 + imgui.Key(name[0]-'0')
	case digitRow && (shift || signs[name] == imgui.KeyNone):
		return imgui.KeyKeypad0 + imgui.Key(key-glfw.Key0)
	case name == "=": // it has + above it, and Ctrl+= is the usual way to type Ctrl++
		return imgui.KeyKeypadAdd
	case name == ".": // the backend knows it, and with Shift it has another job
		return imgui.KeyNone
	}
	return signs[name]
}

// keepModifiers holds a modifier's release back while the press of a key that it modifies may still be queued.
// Dear ImGui gives all of a frame's presses the modifiers that the frame ends with.
func keepModifiers(key glfw.Key, action glfw.Action) {
	switch modifier := key >= glfw.KeyLeftShift && key <= glfw.KeyRightSuper; {
	case !modifier && action == glfw.Press:
		keyboard.chorded = key
	case key == keyboard.chorded && action == glfw.Release:
		keyboard.chorded = 0
	case modifier && action == glfw.Release && keyboard.chorded != 0 && hasInput():
		// It leaves the second change of one key, and all that follows, for the next frame.
		imgui.CurrentIO().AddKeyEvent(imgui.KeyF24, true)
		imgui.CurrentIO().AddKeyEvent(imgui.KeyF24, false)
	}
}

//export screeKeyChanged
func screeKeyChanged(_ unsafe.Pointer, code, scancode, action, mods C.int) {
	key, io := glfw.Key(code), imgui.CurrentIO()
	keepModifiers(key, glfw.Action(action))
	switch glfw.Action(action) {
	case glfw.Press:
		name := glfw.GetKeyName(key, int(scancode))
		meaning := standsFor(key, name, glfw.ModifierKey(mods)&glfw.ModShift != 0)
		if keyboard.last = signs[name]; meaning != imgui.KeyNone {
			keyboard.held[key], keyboard.last = meaning, meaning
			io.AddKeyEvent(meaning, true)
		}
	case glfw.Release:
		if meaning, held := keyboard.held[key]; held {
			delete(keyboard.held, key)
			io.AddKeyEvent(meaning, false)
		}
	}
}

// screeCharTyped takes a sign that needed Shift, such as the French full stop or the Swiss +.
//
//export screeCharTyped
func screeCharTyped(_ unsafe.Pointer, codepoint C.uint) {
	if sign, is := signs[string(rune(codepoint))]; is && sign != keyboard.last {
		imgui.CurrentIO().AddKeyEvent(sign, true)
		imgui.CurrentIO().AddKeyEvent(sign, false)
	}
}

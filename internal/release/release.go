// Package release says which release of Scree this is.
package release

// Number is the release's. CMakeLists.txt reads it from here, and worlds exchange their exact states only within one.
const Number = "1.1.0"

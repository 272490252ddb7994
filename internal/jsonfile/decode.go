package jsonfile

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Object is a JSON object with keys of the user's choosing, in the order of the file.
type Object []Member

// Checker is a type with rules beyond its fields' types. Decode calls Check on each such value once
// it is filled, and puts the value's place before the error.
type Checker interface{ Check() error }

// Decode fills what into points to. The label names v in errors.
//
// A struct takes an object with the keys of its json tags, which are required unless they say
// omitzero; absent ones keep their value. A tag such as range:"0 1" bounds a number. A Value takes
// anything, to be decoded later. An unknown or repeated key, a null or a wrong type is an error.
// The outermost object may also have the keys in others, which are left to the caller.
func (v Value) Decode(label string, into any, others ...string) error {
	return v.decode(field{name: label, others: others}, reflect.ValueOf(into).Elem())
}

// field is what a struct's tags say of one key.
type field struct {
	name        string
	required    bool
	bounded     bool
	least, most float64
	others      []string
}

func (v Value) decode(f field, into reflect.Value) error {
	var err error
	switch target := into.Addr().Interface().(type) {
	case *Value:
		*target = v
	case *Object:
		*target, err = v.decodeObject(f)
	case encoding.TextUnmarshaler:
		if !v.opens('"') {
			return v.want(f, "a name in quotes")
		}
		if err := target.UnmarshalText([]byte(v.text())); err != nil {
			return v.Errorf("%w", err)
		}
	default:
		err = v.decodeKind(f, into)
	}
	if checker, ok := into.Addr().Interface().(Checker); ok && err == nil {
		if err := checker.Check(); err != nil {
			return v.Errorf("%w", err)
		}
	}
	return err
}

func (v Value) decodeKind(f field, into reflect.Value) error {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return v.decode(f, into.Elem())
	case reflect.Struct:
		return v.decodeStruct(f, into)
	case reflect.Slice, reflect.Array:
		return v.decodeList(f, into)
	case reflect.String:
		if !v.opens('"') {
			return v.want(f, "text in quotes")
		}
		into.SetString(v.text())
	case reflect.Bool:
		if !v.opens('t') && !v.opens('f') {
			return v.want(f, "true or false")
		}
		into.SetBool(v.opens('t'))
	default:
		return v.decodeNumber(f, into)
	}
	return nil
}

func (v Value) decodeNumber(f field, into reflect.Value) error {
	kind := "a number"
	if !into.CanFloat() {
		kind = "a whole number"
		if !f.bounded {
			f.bounded, f.most = true, math.MaxInt32
			if into.CanUint() {
				f.most = math.MaxUint32
			}
		}
	}
	number, err := strconv.ParseFloat(string(v.Raw()), 64)
	if err != nil || f.bounded && (number < f.least || number > f.most) || !into.CanFloat() && number != math.Trunc(number) {
		if f.bounded {
			kind += " from " + strconv.FormatFloat(f.least, 'f', -1, 64) + " to " + strconv.FormatFloat(f.most, 'f', -1, 64)
		} else if math.IsInf(number, 0) {
			kind = "a finite number"
		}
		return v.want(f, kind)
	}
	into.Set(reflect.ValueOf(number).Convert(into.Type()))
	return nil
}

func (v Value) decodeList(f field, into reflect.Value) error {
	count := 0
	if v.opens('[') {
		for range v.children() {
			count++
		}
	}
	switch {
	case into.Kind() == reflect.Array && count != into.Len():
		return v.want(f, fmt.Sprintf("a list of %d in [ ]", into.Len()))
	case !v.opens('['):
		return v.want(f, "a list in [ ]")
	case count > MaxItems:
		return v.Errorf("%s has %d items, want at most %d", f.name, count, MaxItems)
	case into.Kind() == reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), count, count))
	}
	if !strings.HasPrefix(f.name, itemOf) {
		f.name = itemOf + f.name
	}
	i := 0
	for item := range v.children() {
		if err := item.decode(f, into.Index(i)); err != nil {
			return err
		}
		i++
	}
	return nil
}

const (
	// MaxItems is the length of the longest list or object.
	MaxItems = 1_000_000
	itemOf   = "an item of "
)

func (v Value) decodeObject(f field) (Object, error) {
	if !v.opens('{') {
		return nil, v.want(f, "an object in { }")
	}
	var object Object
	seen := make(map[string]bool)
	for member := range v.members() {
		if seen[member.Name] {
			return nil, member.Key.Errorf("%s has the key %s twice", f.name, member.Key)
		}
		if len(object) == MaxItems {
			return nil, v.Errorf("%s has more than %d keys", f.name, MaxItems)
		}
		seen[member.Name] = true
		object = append(object, member)
	}
	return object, nil
}

func (v Value) decodeStruct(f field, into reflect.Value) error {
	object, err := v.decodeObject(f)
	if err != nil {
		return err
	}
	fields := fieldsOf(into.Type())
	for _, member := range object {
		if i := slices.IndexFunc(fields, func(f field) bool { return f.name == member.Name }); i >= 0 {
			if err := member.Value.decode(fields[i], into.Field(i)); err != nil {
				return err
			}
		} else if !slices.Contains(f.others, member.Name) {
			var names []string
			for _, known := range fields {
				names = append(names, known.name)
			}
			return member.Key.Errorf("%s has the unknown key %s, want %s", f.name, member.Key, OneOf(append(names, f.others...)))
		}
	}
	for _, known := range fields {
		if known.required && !slices.ContainsFunc(object, func(m Member) bool { return m.Name == known.name }) {
			return v.Errorf("%s lacks the key %q", f.name, known.name)
		}
	}
	return nil
}

// fieldsByType saves parsing the same tags for each of many bodies.
var fieldsByType sync.Map

// fieldsOf describes a struct's fields up to the first that has no json tag.
func fieldsOf(t reflect.Type) []field {
	if known, ok := fieldsByType.Load(t); ok {
		return known.([]field)
	}
	var fields []field
	for structField := range t.Fields() {
		tag, ok := structField.Tag.Lookup("json")
		if !ok {
			break
		}
		name, optional := strings.CutSuffix(tag, ",omitzero")
		f := field{name: name, required: !optional}
		_, err := fmt.Sscan(structField.Tag.Get("range"), &f.least, &f.most)
		f.bounded = err == nil
		fields = append(fields, f)
	}
	fieldsByType.Store(t, fields)
	return fields
}

func (v Value) want(f field, what string) error {
	return v.Errorf("%s is %s, want %s", f.name, v, what)
}

// OneOf lists the valid names for a message: the first twenty, if there are more.
func OneOf(names []string) string {
	const most = 20
	quoted := make([]string, min(len(names), most))
	for i := range quoted {
		quoted[i] = strconv.Quote(names[i])
	}
	list := "one of " + strings.Join(quoted, ", ")
	if len(names) > most {
		list += fmt.Sprintf(" and %d more", len(names)-most)
	}
	return list
}

package jsonfile

import (
	"cmp"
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

type checker interface{ Check() error }

// Decode fills what into points to. The label names v in errors.
//
// A struct takes an object with the keys of its json tags, which are required unless they say
// omitzero; absent ones keep their value. A tag such as range:"0 1" bounds a number, and one such
// as most:"8" a list. A Value takes anything, to be decoded later. An unknown or repeated key, a null
// or a wrong type is an error.
//
// A type with rules beyond its fields' types has a method Check() error. It is called on each such
// value once that is filled, and its error gets the value's place.
//
// The outermost object may also have the keys in others, which are left to the caller.
func (v Value) Decode(label string, into any, others ...string) error {
	return v.decode(field{name: label, others: others}, reflect.ValueOf(into).Elem())
}

// Update is Decode with no key of the outermost object required.
func (v Value) Update(label string, into any) error {
	return v.decode(field{name: label, partial: true}, reflect.ValueOf(into).Elem())
}

// field is what a struct's tags say of one key.
type field struct {
	name              string
	index             []int
	required, partial bool
	bounded           bool
	least, most       float64
	mostItems         int
	// item says that this is not the key's value, but an item of it.
	item   bool
	others []string
}

func (f field) label() string {
	if f.item {
		return "an item of " + f.name
	}
	return f.name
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
	if rules, ok := into.Addr().Interface().(checker); ok && err == nil {
		if err := rules.Check(); err != nil {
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
	case reflect.Map:
		return v.decodeMap(f, into)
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
	switch {
	case into.CanFloat():
		into.SetFloat(number)
	case into.CanUint():
		into.SetUint(uint64(number))
	default:
		into.SetInt(int64(number))
	}
	return nil
}

func (v Value) decodeList(f field, into reflect.Value) error {
	count := v.Len()
	switch most := cmp.Or(f.mostItems, MaxItems); {
	case into.Kind() == reflect.Array && count != into.Len():
		return v.want(f, fmt.Sprintf("a list of %d in [ ]", into.Len()))
	case !v.opens('['):
		return v.want(f, "a list in [ ]")
	case count > most:
		return v.Errorf("%s has %d items, want at most %d", f.label(), count, most)
	case into.Kind() == reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), count, count))
	}
	f.item, f.partial = true, false
	i := 0
	for item := range v.children() {
		if err := item.decode(f, into.Index(i)); err != nil {
			return err
		}
		i++
	}
	return nil
}

// MaxItems is the length of the longest list or object.
const MaxItems = 1_000_000

const anObject = "an object in { }"

func (v Value) decodeObject(f field) (Object, error) {
	if !v.opens('{') {
		return nil, v.want(f, anObject)
	}
	var object Object
	seen := make(map[string]bool)
	for member := range v.members() {
		if seen[member.Name] {
			return nil, member.twice(f)
		}
		if len(object) == MaxItems {
			return nil, v.Errorf("%s has more than %d keys", f.label(), MaxItems)
		}
		seen[member.Name] = true
		object = append(object, member)
	}
	return object, nil
}

func (m Member) twice(f field) error {
	return m.Key.Errorf("%s has the key %s twice", f.label(), m.Key)
}

func (v Value) decodeMap(f field, into reflect.Value) error {
	object, err := v.decodeObject(f)
	if err != nil {
		return err
	}
	into.Set(reflect.MakeMap(into.Type()))
	for _, member := range object {
		value := reflect.New(into.Type().Elem()).Elem()
		if err := member.Value.decode(field{name: member.Key.String()}, value); err != nil {
			return err
		}
		into.SetMapIndex(reflect.ValueOf(member.Name), value)
	}
	return nil
}

func (v Value) decodeStruct(f field, into reflect.Value) error {
	if !v.opens('{') {
		return v.want(f, anObject)
	}
	fields, seen := fieldsOf(into.Type()), make([]string, 0, 16)
	for member := range v.members() {
		if slices.Contains(seen, member.Name) {
			return member.twice(f)
		}
		seen = append(seen, member.Name)
		if i := slices.IndexFunc(fields, func(f *field) bool { return f.name == member.Name }); i >= 0 {
			if err := member.Value.decode(*fields[i], into.FieldByIndex(fields[i].index)); err != nil {
				return err
			}
		} else if !slices.Contains(f.others, member.Name) {
			var names []string
			for _, known := range fields {
				names = append(names, known.name)
			}
			return member.Key.Errorf("%s has the unknown key %s, want %s", f.label(), member.Key, OneOf(append(names, f.others...)))
		}
	}
	for _, known := range fields {
		if known.required && !f.partial && !slices.Contains(seen, known.name) {
			return v.Errorf("%s lacks the key %q", f.label(), known.name)
		}
	}
	return nil
}

// fieldsByType saves parsing the same tags for each of many bodies.
var fieldsByType sync.Map

// fieldsOf describes the fields that have a json tag, those of embedded structs too.
func fieldsOf(t reflect.Type) []*field {
	if known, ok := fieldsByType.Load(t); ok {
		return known.([]*field)
	}
	var fields []*field
	for _, structField := range reflect.VisibleFields(t) {
		tag, ok := structField.Tag.Lookup("json")
		if !ok || tag == "-" {
			continue
		}
		name, optional := strings.CutSuffix(tag, ",omitzero")
		f := &field{name: name, index: structField.Index, required: !optional}
		_, err := fmt.Sscan(structField.Tag.Get("range"), &f.least, &f.most)
		f.bounded = err == nil
		f.mostItems, _ = strconv.Atoi(structField.Tag.Get("most")) // 0 without the tag
		fields = append(fields, f)
	}
	fieldsByType.Store(t, fields)
	return fields
}

func (v Value) want(f field, what string) error {
	return v.Errorf("%s is %s, want %s", f.label(), v, what)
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

package main

func Example() {
	main()
	// Output: the crate rests at {300 592}
}

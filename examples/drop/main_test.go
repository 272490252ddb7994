package main

func Example() {
	main()
	// Output:
	// thud at about 1000 units a second
	// thud at about 200 units a second
	// the crate rests at {300 592}
}

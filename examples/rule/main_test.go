package main

func Example() {
	main()
	// Output:
	// under physics.StandardRule the crate is still on top: true
	// under main.marbles the crate is still on top: false
}

package main

func Example() {
	main()
	// Output:
	// the player goes {43.99 7.99}
	//   and meets wall 0, whose face is {0 -1}
	//   and meets wall 1, whose face is {-1 0}
	// the ball hits the paddle after 0.093 s, and leaves at {565 -825}
	// a ball at y = 96 is 3.18 deep in the paddle
}

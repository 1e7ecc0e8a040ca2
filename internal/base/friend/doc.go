// Package friend lets the packages of this module reach what package ir keeps
// from its users, as a friend declaration would in C++.
//
// ir embeds a type of this package under an unexported alias, or defines a type
// as one of these. Their fields and methods are unexported, so ir's API does not
// grow, and the functions here, which the compiler inlines, are the only way in.
package friend

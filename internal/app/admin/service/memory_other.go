//go:build !linux

package service

func unmapProgram() {}

package main

import "errors"

func release([]string) error { return errors.ErrUnsupported }

package classes

// openCollect opens the dialog that takes results.
func (c *Classes) openCollect() {}

package command

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/pflag"
)

// invalidValue returns the error of a flag's value, without the words of the library that read it.
func invalidValue(invalid *pflag.InvalidValueError) error {
	number, ok := errors.AsType[*strconv.NumError](invalid)
	if !ok {
		return invalid
	}
	wanted := "a whole number"
	switch {
	case errors.Is(number, strconv.ErrRange):
		wanted = "a smaller number"
	case number.Func == "ParseBool":
		wanted = "true or false"
	case number.Func == "ParseFloat":
		wanted = "a number"
	}
	return fmt.Errorf("invalid argument %q for \"--%s\" flag: expected %s", invalid.GetValue(), invalid.GetFlag().Name, wanted)
}

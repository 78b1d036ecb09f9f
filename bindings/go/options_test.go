package nissy

import "testing"

func TestHasEveryOption(t *testing.T) {
	settings := new(Options).settings()
	for i, s := range settings {
		if s.option != option(i+1) || s.option.name() == "" || s.isSet {
			t.Errorf("option %d is %+v", i+1, s)
		}
	}
	if name := option(len(settings) + 1).name(); name != "" {
		t.Errorf("there is no field for %s", name)
	}
}

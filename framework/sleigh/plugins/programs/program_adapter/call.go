
// Sleigh adds this test to its copy of a package, to print what one of the package's functions returns.
import (
	sleighfmt "fmt"
	sleighos "os"
	sleighstrings "strings"
	sleightesting "testing"
)

func TestMain(*sleightesting.M) {
	path := sleighos.Getenv("SLEIGH_INPUT")
	text := func() string { data, _ := sleighos.ReadFile(path); return string(data) }
	lines := func() []string { return sleighstrings.Split(sleighstrings.TrimSuffix(text(), "\n"), "\n") }
	reader := func() *sleighos.File { file, _ := sleighos.Open(path); return file }
	show := func(values ...interface{}) { sleighfmt.Println(append([]interface{}{"Returned:"}, values...)...) }
	_, _, _ = lines, reader, show
	$call
	sleighos.Exit(0)
}

package convert_test

import (
	"fmt"
	"testing/fstest"

	"raysmith/pkg/level/convert"
)

func ExampleImport() {
	files := fstest.MapFS{"cell.txt": {Data: []byte("#####\n#>.g#\n#####\n")}}
	result, err := convert.Import(files, "cell.txt", convert.Options{Legend: convert.Legend{"g": "npc:guard"}})
	if err != nil {
		panic(err)
	}
	array, err := convert.Array(result.Level, convert.C, convert.Legend{"8": "player", "9": "npc"})
	if err != nil {
		panic(err)
	}
	fmt.Print(array)
	// Output:
	// {
	//   {1, 1, 1, 1, 1},
	//   {1, 8, 0, 9, 1},
	//   {1, 1, 1, 1, 1}
	// }
}

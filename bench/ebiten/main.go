// Times ebiten.NewShader. ../peer.h describes what it reads and answers.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"
)

// threadSeconds leaves out what the garbage collector does on other threads.
func threadSeconds() float64 {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		log.Fatal(err)
	}
	return float64(now.Nano()) / 1e9
}

func main() {
	runtime.LockOSThread()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		source, err := os.ReadFile(lines.Text())
		if err != nil {
			log.Fatal(err)
		}
		start := threadSeconds()
		if _, err := ebiten.NewShader(source); err != nil {
			fmt.Println("seconds inf")
		} else {
			fmt.Println("seconds", threadSeconds()-start)
		}
	}
}

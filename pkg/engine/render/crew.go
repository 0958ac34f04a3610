package render

import (
	"runtime"
	"sync"
	"sync/atomic"

	"raysmith/pkg/engine/render/internal/kernel"
)

// crew shares numbered jobs among the cores. Its goroutines end with each run,
// so a Renderer needs no closing.
type crew struct {
	workers []*worker
	job     func(*worker, int)
	jobs    int
	taken   atomic.Int64
	busy    sync.WaitGroup
}

// worker is one core's scratch space.
type worker struct {
	*Renderer
	help func() // made once, since starting a method as a goroutine allocates

	texels, shaded []uint32
	knots          []kernel.Light
	special        []run
}

func (c *crew) hire(r *Renderer) {
	for range runtime.GOMAXPROCS(0) {
		w := &worker{Renderer: r}
		w.help = func() {
			c.work(w)
			c.busy.Done()
		}
		c.workers = append(c.workers, w)
	}
}

// run calls job with each number below jobs, and returns when all are done.
func (c *crew) run(job func(*worker, int), jobs int) {
	c.job, c.jobs = job, jobs
	c.taken.Store(0)
	for _, w := range c.workers[1:min(jobs, len(c.workers))] {
		c.busy.Add(1)
		go w.help()
	}
	c.work(c.workers[0])
	c.busy.Wait()
}

func (c *crew) work(w *worker) {
	for n := int(c.taken.Add(1)); n <= c.jobs; n = int(c.taken.Add(1)) {
		c.job(w, n-1)
	}
}
